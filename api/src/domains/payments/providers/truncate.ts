/** By characters, since half of an emoji is not text that a provider takes. */
export const truncateText = (text: string, length: number): string =>
  [...text].slice(0, length).join('');
