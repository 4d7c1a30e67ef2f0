import { isUtf8 } from 'node:buffer';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { unreadableFile } from '../reading/problems';
import type { ScratchFile } from './temporary-files';

export const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and import that';

const CHUNK_BYTES = 64 * 1024;
const HEAD_BYTES = 32;
const SAMPLE_BYTES = 200_000;
const WESTERN = 'Windows-1252';
const ARABIC = 'Windows-1256';
const RIVALS_OF_WESTERN = [ARABIC, 'Windows-1251', 'Windows-1253', 'GB18030', 'CP932'];
const CANDIDATES = [WESTERN, ...RIVALS_OF_WESTERN, 'ISO-8859-6', 'CP720', 'Windows-1255', 'KOI8-R'];

/**
 * A catalogue is mostly ASCII, which leaves a detector little to go on. These make a guess of
 * Windows-1252 unsure: four accents in a row, a byte that it lacks, or a capital within a word.
 */
const DOUBTFUL = /[\xc0-\xff]{4}|[\x81\x8d\x8f\x90\x9d]|[a-z][\x82\x83\x87\x88\x8a\x8e]/;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | typeof WESTERN | typeof ARABIC;

async function* chunksOf(file: ScratchFile): AsyncIterable<Buffer> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield file.read(at, CHUNK_BYTES);
    await yieldToRequests();
  }
}

async function isValid(file: ScratchFile, encoding: Encoding): Promise<boolean> {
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

/** The first lines that are not plain ASCII, and whether any line of the file is doubtful. */
async function sampleOf(file: ScratchFile): Promise<{ lines: Buffer[]; isDoubtful: boolean }> {
  const lines: Buffer[] = [];
  let [bytes, isDoubtful] = [0, false];
  for await (const chunk of chunksOf(file)) {
    const text = chunk.toString('latin1');
    isDoubtful ||= DOUBTFUL.test(text);
    for (const line of bytes < SAMPLE_BYTES ? text.split(/[\r\n]/) : []) {
      if (!/[\x80-\xff]/.test(line)) continue;
      lines.push(Buffer.from(`${line}\n`, 'latin1'));
      bytes += line.length;
    }
  }
  return { lines, isDoubtful };
}

export async function encodingOf(file: ScratchFile): Promise<Encoding> {
  const head = file.read(0, HEAD_BYTES);
  const isUnicode = await isValid(file, 'utf-8');
  // UTF-16 can pass for UTF-8, but has zeros.
  if (isUnicode && !head.includes(0)) return 'utf-8';
  // Its model takes 26 MB for as long as the process lives, so it is loaded only when it is needed.
  const { detect, detectAll } = await import('jschardet');
  if (/^utf-16/i.test(detect(head).encoding ?? '')) {
    const encoding = head[0] === 0xfe || head[0] === 0 ? 'utf-16be' : 'utf-16le';
    if (await isValid(file, encoding)) return encoding;
    throw unreadableFile(`The file is damaged UTF-16 text. ${SAVE_AS_CSV}`);
  }
  if (isUnicode) return 'utf-8';

  const { lines, isDoubtful } = await sampleOf(file);
  if (lines.filter(isUtf8).length * 4 > lines.length)
    throw unreadableFile(
      `The file is partly UTF-8 and partly not: it was cut short, or joined from several. ${SAVE_AS_CSV}`,
    );
  const guesses = detectAll(Buffer.concat(lines), {
    detectEncodings: CANDIDATES,
    minimumThreshold: 0,
  });
  const bestOf = (encodings: string[]): number =>
    guesses.find(({ encoding }) => encodings.includes(encoding ?? ''))?.confidence ?? 0;
  // Excel saves this here, so a rival has to be twice as likely.
  const western = bestOf([WESTERN]);
  if (!isDoubtful && western > 0 && western * 2 >= bestOf(RIVALS_OF_WESTERN)) return WESTERN;
  // Excel saves this on an Arabic Windows. ISO 8859-6 scores nearly the same, so a narrow lead is unsure.
  const [best, next] = guesses;
  if (best?.encoding === ARABIC && best.confidence >= 2 * (next?.confidence ?? 0)) return ARABIC;
  throw unreadableFile(
    `The file's encoding is not clearly UTF-8, UTF-16, Windows-1252 or Arabic Windows-1256 (it may be a Mac's), so its letters would be garbled. ${SAVE_AS_CSV}`,
  );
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
