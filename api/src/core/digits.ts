/** Arabic and Persian keyboards type their own digits, and pasted numbers carry direction marks. */
export function withLatinDigits(text: string): string {
  return text
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Bidi_Control}/gu, '');
}
