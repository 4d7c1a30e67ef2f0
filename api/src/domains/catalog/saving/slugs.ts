const MAX_SLUG_LETTERS = 100;

/** Words joined by hyphens. Latin loses its accents; other scripts are kept as they are. */
export function slugify(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .toLowerCase()
    .normalize('NFC')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return [...(words ?? []).join('-')].slice(0, MAX_SLUG_LETTERS).join('').replace(/-$/, '');
}

/** Hands out slugs that are never empty and never repeat, numbering the later ones. */
export function slugMaker(taken: Iterable<string>, fallback: string): (text: string) => string {
  const used = new Set(taken);
  const lastNumber = new Map<string, number>();
  return (text) => {
    const base = slugify(text) || fallback;
    let slug = base;
    let number = lastNumber.get(base) ?? 1;
    while (used.has(slug)) slug = `${base}-${++number}`;
    lastNumber.set(base, number);
    used.add(slug);
    return slug;
  };
}
