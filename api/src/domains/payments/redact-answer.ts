const MAX_LENGTH = 2000;
const HIDDEN = '[hidden]';
/** An e-mail address, a phone number or a key, in whatever form the provider has quoted it. */
const PRIVATE = /[^\s"'<>:,(]+@[^\s"'<>,)]+|\+?\d[\d ]{6,}\d|\b[prs]k_[\w*-]+/g;
const PERSONAL_KEYS = ['buyer', 'address'];

/** The texts in a call's arguments that say who the shopper is, or where they live. */
export function personalTexts(value: unknown, isPersonal = false): string[] {
  if (typeof value === 'string') return isPersonal ? value.split(', ') : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    personalTexts(inner, isPersonal || PERSONAL_KEYS.includes(key)),
  );
}

/** A provider's words, fit for the log. */
export function redact(text: string, secrets: readonly string[]): string {
  // Longest first, since one may be part of another. A letter or two would match anywhere.
  const known = secrets.filter(({ length }) => length > 2).toSorted((a, b) => b.length - a.length);
  return known
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .slice(0, MAX_LENGTH)
    .replace(PRIVATE, HIDDEN);
}
