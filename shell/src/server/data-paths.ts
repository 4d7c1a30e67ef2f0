/** Paths that are never a page, and so are the same in every language. */
export const DATA_PATH = /^\/(api|session|media|releases|shell|internal)(\/|\?|$)/;
