export type Face = 'serif' | 'italic' | 'sans' | 'bold';

const SERIF = 'font-family="Georgia,Times New Roman,Times,serif"';
const SANS = 'font-family="Helvetica Neue,Helvetica,Arial,sans-serif"';

const FACES: Record<Face, { attributes: string; lower: number; upper: number }> = {
  serif: { attributes: SERIF, lower: 0.93, upper: 1 },
  italic: { attributes: `${SERIF} font-style="italic"`, lower: 0.92, upper: 0.96 },
  sans: { attributes: SANS, lower: 1, upper: 1 },
  bold: { attributes: `${SANS} font-weight="700"`, lower: 1.09, upper: 1.03 },
};

/** Typical advance widths in ems. Any other character counts as 0.56. */
const ADVANCES: [string, number][] = [
  ["ijl'’", 0.23],
  [' ftI.,:;/·', 0.28],
  ['r-()', 0.34],
  ['ckszvxyJ', 0.5],
  ['FTZ+', 0.61],
  ['ABEKPSVXY&', 0.67],
  ['CDHNRUw', 0.72],
  ['GOQ', 0.78],
  ['mM%', 0.84],
  ['W', 0.95],
];

export interface Type {
  face: Face;
  size: number;
  /** Extra space between letters, in ems. */
  tracking?: number;
}

export function measure(text: string, { face, size, tracking = 0 }: Type): number {
  let ems = 0;
  for (const letter of text) {
    const advance = ADVANCES.find(([letters]) => letters.includes(letter))?.[1] ?? 0.56;
    ems += advance * FACES[face][/[A-Z]/.test(letter) ? 'upper' : 'lower'] + tracking;
  }
  return ems * size;
}

/** The same type, made smaller if that is what it takes for every line to fit `width`. */
export function fit(lines: string[], type: Type, width: number): Type {
  const widest = Math.max(...lines.map((line) => measure(line, type)));
  return widest > width ? { ...type, size: (type.size * width) / widest } : type;
}

export function wrap(text: string, type: Type, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer, type) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A title on one line, or on the two most even lines when that lets it be set larger. */
export function breakTitle(title: string, type: Type, width: number): string[] {
  const words = title.split(' ');
  if (words.length === 1 || measure(title, type) <= width * 1.12) return [title];
  const widest = (lines: string[]): number => Math.max(...lines.map((l) => measure(l, type)));
  return words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')])
    .reduce((best, lines) => (widest(lines) < widest(best) ? lines : best));
}

export interface Pen {
  x: number;
  width: number;
  anchor: 'middle' | 'start';
  colour: string;
}

/** One line. `textLength` holds it to its measured width, whichever font the device picks. */
export function line(text: string, y: number, wanted: Type, pen: Pen): string {
  if (!text) return '';
  const type = fit([text], wanted, pen.width);
  const spacing = type.tracking ? ` letter-spacing="${type.tracking * type.size}"` : '';
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${pen.x}" y="${y}" ${FACES[type.face].attributes} font-size="${type.size}"${spacing} text-anchor="${pen.anchor}" fill="${pen.colour}" textLength="${measure(text, type)}" lengthAdjust="spacingAndGlyphs">${escaped}</text>`;
}
