/**
 * Where a word stands, best first. However often a description says it, a product that is named so
 * comes first, and the "caffeine" of "caffeine free" comes after all that have some.
 */
export const [NAME, LABEL, MENTION, DENIAL] = [0, 1, 2, 3];
