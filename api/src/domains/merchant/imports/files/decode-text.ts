import { setImmediate as yieldToRequests } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { unreadableFile } from '../reading/problems';
import type { ScratchFile } from './temporary-files';

export const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and import that';

const CHUNK_BYTES = 64 * 1024;
/** Bytes read as Latin-1. Western words have an accent or two; other scripts have nothing else. */
const OTHER_SCRIPT = /[\xc0-\xff]{4}/g;
const UTF8_LETTER = /[\xc2-\xdb][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/g;
/** Bytes that Windows-1252 lacks, and capitals inside a word: accents from a Mac or from DOS. */
const OTHER_WESTERN = /[\x81\x8d\x8f\x90\x9d]|[a-z][\x82\x83\x87\x88\x8a\x8e]/;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

async function* chunksOf(file: ScratchFile): AsyncIterable<Buffer> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield file.read(at, CHUNK_BYTES);
    await yieldToRequests();
  }
}

async function decodes(file: ScratchFile, encoding: Encoding): Promise<boolean> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of chunksOf(file)) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
    return false;
  }
}

/** Any bytes are valid Windows-1252, so it is the signs of something else that are looked for. */
async function checkWestern(file: ScratchFile): Promise<void> {
  let [high, inUtf8, inOtherScript, isOtherWestern] = [0, 0, 0, false];
  for await (const chunk of chunksOf(file)) {
    const text = chunk.toString('latin1');
    const bytesIn = (pattern: RegExp) => text.match(pattern)?.join('').length ?? 0;
    high += bytesIn(/[\x80-\xff]+/g);
    inUtf8 += bytesIn(UTF8_LETTER);
    inOtherScript += bytesIn(OTHER_SCRIPT);
    isOtherWestern ||= OTHER_WESTERN.test(text);
  }
  if (inUtf8 * 4 > high)
    throw unreadableFile(
      `The file is partly UTF-8 and partly not: it was cut short, or joined from several. ${SAVE_AS_CSV}`,
    );
  if (inOtherScript > 0 || isOtherWestern)
    throw unreadableFile(
      `The file's encoding is not UTF-8, UTF-16 or Windows-1252 (it may be Arabic Windows-1256, or a Mac's), so its letters would be garbled. ${SAVE_AS_CSV}`,
    );
}

export async function encodingOf(file: ScratchFile): Promise<Encoding> {
  const [first, second] = file.read(0, 2);
  const isLittle = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const encoding = isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8';
  if (await decodes(file, encoding)) return encoding;
  if (encoding !== 'utf-8') throw unreadableFile(`The file is damaged UTF-16 text. ${SAVE_AS_CSV}`);
  await checkWestern(file);
  return 'windows-1252';
}

/** The text in pieces, each with the share of the file that ends with it. */
export async function* textOf(
  file: ScratchFile,
  encoding: Encoding,
): AsyncIterable<[text: string, share: number]> {
  // Node 20's own decoder reads Windows-1252 as Latin-1, which has no curly quotes or dashes.
  const decoder = iconv.getDecoder(encoding);
  let read = 0;
  for await (const chunk of chunksOf(file)) {
    let text = decoder.write(chunk);
    if (read === 0) text = text.replace(/^\uFEFF+/, '');
    read += chunk.length;
    // Old DOS tools end a file with Ctrl-Z.
    if (read === file.size && text.endsWith('\x1a')) text = text.slice(0, -1);
    if (text.includes('\0'))
      throw unreadableFile(`The file holds NUL bytes, so it is not text. ${SAVE_AS_CSV}`);
    yield [text, read / file.size];
  }
}
