/**
 * An answer of the API may carry `name=value` in this header. If a serving release declares that
 * cookie, the shell sets it, since Safari keeps one that a script set for as little as a day.
 */
export const KEEP_COOKIE_HEADER = 'x-keep-cookie';

/** Holds a browser's token, which the shell turns into the bearer header. */
export const TOKEN_COOKIE = 'afiya_token';
