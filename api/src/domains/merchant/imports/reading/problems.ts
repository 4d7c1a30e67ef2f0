import { Refusal } from '../../../../core/http/refusal';

/** Nothing can be taken from the file. */
export function unreadableFile(message: string, code = 'unreadable_file'): Refusal {
  return new Refusal(422, code, message);
}

/** One record cannot be used. The rest of the file still can. */
export class BadRecord extends Error {}

/** A cell's text, short enough for a message. */
export function quote(text: string): string {
  const letters = [...text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ')];
  return `"${letters.slice(0, 60).join('')}${letters.length > 60 ? '…' : ''}"`;
}
