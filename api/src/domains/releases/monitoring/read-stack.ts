import { mapOf, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { LRUCache } from 'lru-cache';
import type { FileStore } from '../../../core/files/file-store';
import { keyOf } from '../publishing/release-files';
import type { ReleaseName } from '../release-store';

const MAX_FRAMES = 12;
const MAX_FRAME_LENGTH = 200;
const MAX_MAP_BYTES = 5_000_000;
const CACHED_MAP_BYTES = 10_000_000;

/** Every engine ends a frame's line with the script's URL, a line and a column. */
const FRAME =
  /\/releases\/([a-z\d-]+)\/([\da-f]{16})\/(web\/[\w./-]+)(?:\?\S*?)?:(\d{1,7}):(\d{1,8})\)?$/gm;

export interface Frame extends ReleaseName {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/**
 * The frames that are in releases' scripts, innermost first. The rest are dropped: those of inline
 * scripts hold the page's address, and those of extensions say what a shopper has installed.
 */
export function framesOf(stack: string): Frame[] {
  return [...stack.matchAll(FRAME)]
    .slice(0, MAX_FRAMES)
    .map(([, remote = '', release = '', file = '', line, column]) => {
      return { remote, release, file, line: Number(line), column: Number(column) };
    });
}

/** The result gives a frame as `file:line:column`: of the source, if the release has a map for it. */
export function createFrameReader(files: FileStore): (frame: Frame) => Promise<string> {
  const maps = new LRUCache<string, { map?: TraceMap; bytes: number }>({
    max: 200,
    maxSize: CACHED_MAP_BYTES,
    sizeCalculation: ({ bytes }) => bytes || 1,
    ignoreFetchAbort: true,
    async fetchMethod(key) {
      const content = await files.get(key);
      if (!content || content.length > MAX_MAP_BYTES) return { bytes: 0 };
      return { map: new TraceMap(content.toString()), bytes: content.length };
    },
  });

  async function inSource(frame: Frame): Promise<string | undefined> {
    const { map } = (await maps.fetch(keyOf(frame, mapOf(frame.file)))) ?? {};
    // Publishing puts a line atop the entry. A map counts columns from 0, and a stack from 1.
    const line = frame.line - (frame.file === WEB_ENTRY ? 1 : 0);
    const found = map && originalPositionFor(map, { line, column: frame.column - 1 });
    if (!found?.source) return undefined;
    const source = found.source.replace(/^webpack:\/\/[^/]*\//, '').replace(/^(\.\.?\/)+/, '');
    return `${source.slice(-MAX_FRAME_LENGTH)}:${found.line}:${found.column + 1}`;
  }

  // A map that cannot be read must not cost the report.
  return async (frame) =>
    (await inSource(frame).catch(() => undefined)) ?? `${frame.file}:${frame.line}:${frame.column}`;
}
