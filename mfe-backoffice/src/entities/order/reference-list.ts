/** Order numbers as one short parameter, so that 500 still fit in an address. */
export const packReferences = (references: string[]): string =>
  references.map((reference) => reference.replace(/^AF|-/g, '')).join('.');

/** A whole order number, as a slip's barcode has it or as people type it. */
export const isReference = (typed: string): boolean =>
  /^AF(?:[\s-]*[\dA-Z]){12}$/i.test(typed.trim());
