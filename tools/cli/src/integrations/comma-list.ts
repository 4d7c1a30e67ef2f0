/** Parses an option that takes `a,b`, and that may be given more than once. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}
