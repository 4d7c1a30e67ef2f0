import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { Refusal } from '../../../../core/http/refusal';
import { unreadableFile } from '../reading/problems';
import { SAVE_AS_CSV } from './decode-text';
import { MAX_RECORD_BYTES } from './table';
import type { ScratchFile } from './temporary-files';

const MEGABYTE = 1024 * 1024;
const MAX_PARTS = 10_000;
const MAX_UNPACKED_BYTES = 1024 * MEGABYTE;
/** Real worksheets shrink 5 to 30 times. Beyond this, and past a few megabytes, it is a bomb. */
const MAX_RATIO = 200;
const MAX_DEPTH = 64;

/** Names come without their namespace prefix, which differs between programs. */
export interface XmlListener {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Archive {
  has(path: string): boolean;
  /** Parses a part a piece at a time, pausing after each with the share that is done. */
  scan(path: string, listener: XmlListener): AsyncIterable<number>;
  read(path: string, listener: XmlListener): Promise<void>;
}

const damaged = (error: unknown): Refusal =>
  error instanceof Refusal
    ? error
    : unreadableFile(`The workbook is damaged, or was cut short. ${SAVE_AS_CSV}`);

const tooLarge = (): Refusal =>
  unreadableFile(`The workbook unpacks to more than the shop reads. ${SAVE_AS_CSV}`, 'too_large');

async function listParts(file: ScratchFile): Promise<[ZipFile, Map<string, Entry>]> {
  const zip = await yauzl.fromFdPromise(file.descriptor(), { autoClose: false });
  if (zip.entryCount > MAX_PARTS) throw tooLarge();
  const parts = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
  return [zip, parts];
}

/** The sizes that parts declare can be trusted: yauzl stops at a byte more. */
export async function openArchive(file: ScratchFile): Promise<Archive> {
  const [zip, parts] = await listParts(file).catch((error: unknown) => {
    throw damaged(error);
  });
  const unpacked = [...parts.values()].reduce((sum, part) => sum + part.uncompressedSize, 0);
  if (unpacked > Math.min(MAX_UNPACKED_BYTES, 10 * MEGABYTE + file.size * MAX_RATIO))
    throw tooLarge();

  async function* scan(path: string, listener: XmlListener): AsyncIterable<number> {
    const part = parts.get(path.toLowerCase());
    if (!part) throw damaged(null);
    const parser = new SaxesParser({ xmlns: false, position: false });
    const local = (name: string) => name.slice(name.indexOf(':') + 1);
    let [read, sinceTag, depth] = [0, 0, 0];
    parser.on('opentag', ({ name, attributes }) => {
      sinceTag = 0;
      if (++depth > MAX_DEPTH) throw damaged(null);
      listener.open?.(local(name), attributes);
    });
    parser.on('closetag', ({ name }) => {
      depth -= 1;
      listener.close?.(local(name));
    });
    parser.on('text', (text) => listener.text?.(text));
    parser.on('cdata', (text) => listener.text?.(text));
    const decoder = new TextDecoder();
    try {
      for await (const chunk of (await zip.openReadStreamPromise(part)) as AsyncIterable<Buffer>) {
        read += chunk.length;
        // The parser holds a text or a tag until it ends.
        if ((sinceTag += chunk.length) > 2 * MAX_RECORD_BYTES) throw tooLarge();
        parser.write(decoder.decode(chunk, { stream: true }));
        yield read / part.uncompressedSize;
        await yieldToRequests();
      }
      parser.close();
    } catch (error) {
      throw damaged(error);
    }
  }

  return {
    has: (path) => parts.has(path.toLowerCase()),
    scan,
    async read(path, listener) {
      await finished(Readable.from(scan(path, listener)).resume());
    },
  };
}
