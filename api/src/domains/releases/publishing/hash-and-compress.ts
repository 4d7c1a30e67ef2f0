import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { PublishedDescription } from '@afiya/contracts/releases/description';
import { isCompressedFormat } from '@afiya/contracts/releases/file-types';
import { chunkHashesName, mapOf, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import type { Build, BuildFiles } from './read-build';

/** Above this, brotli's best setting takes seconds a file, and the file is over budget anyway. */
const LARGEST_FOR_BEST = 1_000_000;

const hashOf = (content: Buffer): string => createHash('sha256').update(content).digest('base64');

function withChunkHashes({ description, files }: Build): BuildFiles {
  const hashes = [...files].flatMap(([path, content]) => {
    // A script goes by its chunk's id, and a stylesheet by its whole name.
    const [, script, stylesheet] = /^web\/(?:([^/]+)\.js|([^/]+\.css))$/.exec(path) ?? [];
    const chunk = script ?? stylesheet;
    return chunk && path !== WEB_ENTRY ? [[chunk, hashOf(content)] as const] : [];
  });
  const table = JSON.stringify(Object.fromEntries(hashes.sort()));
  const line = Buffer.from(`self.${chunkHashesName(description.remote)}=${table};\n`);
  return new Map(files).set(WEB_ENTRY, Buffer.concat([line, files.get(WEB_ENTRY) as Buffer]));
}

/** The brotli and the gzip copy of a file. */
export type Copies = readonly [br: Buffer, gz: Buffer];

function compress(content: Buffer): Promise<Copies> {
  const quality = content.length > LARGEST_FOR_BEST ? 6 : 11;
  return Promise.all([
    promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
    promisify(gzip)(content, { level: 9 }),
  ]);
}

/** A build as it is stored: hashed, and with a brotli and a gzip copy of what browsers fetch. */
export async function hashAndCompress(
  build: Build,
  earlierCopies: (path: string, hash: string) => Promise<Copies | null>,
): Promise<{ description: PublishedDescription; stored: BuildFiles }> {
  const description: PublishedDescription = { ...build.description, files: {}, sizes: {} };
  const stored = new Map<string, Buffer>();

  for (const [given, content] of withChunkHashes(build)) {
    // A build leaves a map beside its script, where shoppers could fetch it.
    const path = given.endsWith('.map') ? mapOf(given.slice(0, -'.map'.length)) : given;
    stored.set(path, content);
    const hash = `sha256-${hashOf(content)}`;
    description.files[path] = hash;
    if (!path.startsWith('web/')) continue;
    description.sizes[path] = content.length;
    if (isCompressedFormat(path)) continue;
    const [br, gz] = (await earlierCopies(path, hash)) ?? (await compress(content));
    stored.set(`${path}.br`, br).set(`${path}.gz`, gz);
    description.sizes[path] = br.length;
  }
  return { description, stored };
}
