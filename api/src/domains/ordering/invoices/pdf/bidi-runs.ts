import createBidi from 'bidi-js';

const bidi = createBidi();

/** Whether pdfkit prints this piece from right to left. */
export const isTurned = (text: string): boolean =>
  /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(text);

const reverse = (text: string) => [...text].reverse().join('');

/**
 * Cuts a line into the pieces to print from left to right. pdfkit joins Arabic letters and turns
 * any piece that has them around, but knows nothing of mixed text: it prints 125 as 521.
 */
export function visualRuns(line: string, direction?: 'ltr' | 'rtl'): string[] {
  const embedding = bidi.getEmbeddingLevels(line, direction);
  const mirrored = bidi.getMirroredCharactersMap(line, embedding.levels);
  const isRightToLeft = (index: number) => (embedding.levels[index] ?? 0) % 2 === 1;
  const kindOf = (index: number) => `${embedding.levels[index]} ${line[index] === ' '}`;

  const groups: number[][] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const group = groups.at(-1);
    if (group && kindOf(group[0] ?? 0) === kindOf(index)) group.push(index);
    else groups.push([index]);
  }
  return groups.map((indices) => {
    const logical = indices
      .toSorted((a, b) => a - b)
      .map((index) => mirrored.get(index) ?? line[index])
      .join('')
      .replace(/\p{Bidi_Control}/gu, '');
    return isRightToLeft(indices[0] ?? 0) === isTurned(logical) ? logical : reverse(logical);
  });
}
