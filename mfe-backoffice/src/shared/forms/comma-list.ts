/** Words with commas between them, Arabic commas and line breaks included. */
export const readCommaList = (text = ''): string[] =>
  text
    .split(/[,،;؛\n]/)
    .map((word) => word.trim())
    .filter(Boolean);
