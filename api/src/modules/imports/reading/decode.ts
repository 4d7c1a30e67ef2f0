import { unreadableFile } from './problems';

const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and import that';

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeStrictly(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // The older Western and Arabic encodings cannot be told apart, and a wrong guess garbles names.
    throw unreadableFile(`The file is not UTF-8 or UTF-16 text. ${SAVE_AS_CSV}`);
  }
}

export function decodeText(bytes: Buffer): string {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304' || signature === 'd0cf11e0') {
    throw unreadableFile(
      `The file is an Excel workbook or an archive. ${SAVE_AS_CSV}`,
      'unsupported_format',
    );
  }
  // Old DOS tools end a file with Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const text = decodeStrictly(bytes).replace(/^\uFEFF+|\x1a$/g, '');
  if (text.includes('\0'))
    throw unreadableFile(`The file holds NUL bytes, so it is not text. ${SAVE_AS_CSV}`);
  if (!text.trim()) throw unreadableFile('The file is empty');
  return text;
}
