const MAX_MESSAGE = 300;

/** In this order, since a later pattern would take only a part of what an earlier one matches. */
const MASKS: [pattern: RegExp, mask: string][] = [
  [/[\p{Cc}\s]+/gu, ' '],
  // The engine quotes the text that it could not parse.
  [/(\.\.\.)?".*"(\.\.\.)?(?= is not valid JSON)/g, '[text]'],
  [/(?<=\/[^\s"']*)[?#][^\s"']+|\?[^\s"'=]+=[^\s"']*/g, ''],
  [/(?<=:\/\/)[^\s/@]+@/g, ''],
  [/[^\s"'<>(),;:=/]+(@|%40)[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+/gu, '[email]'],
  [/\b(Bearer|Basic) [\w.~+/=-]{8,}/gi, '$1 [token]'],
  [/((?:token|secret|password|key|session|cookie)["']?(?:=|: ?)["']?)[^\s"',;&}]+/gi, '$1[token]'],
  [/\beyJ[\w-]+(\.[\w-]*){1,2}/g, '[token]'],
  [/\bAF(-[A-Z\d]{4})+\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '[id]'],
  [/(?=[\w-]*\d)[\w-]{20,}|[\w-]{40,}/g, '[token]'],
  [/\b\d{1,3}(\.\d{1,3}){3}\b|\b[\da-f]{1,4}(:[\da-f]{0,4}){3,7}\b/gi, '[address]'],
  [/(?<!\w)(\+|%2B)?\(?\p{Nd}([ ().-]{0,2}\p{Nd}){6,}(?!\w)/gu, '[number]'],
  [
    /(?<=(?<!errors)\/)\d+(?![\w.])|(?<=(\b|_)(id|customer|user)["']?[ :=#]{1,2})\d+|\b\d{5,}\b/gi,
    '[id]',
  ],
];

/** An error's message without what could identify a shopper or open their account. */
export function scrubMessage(message: string): string {
  const masked = MASKS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), message);
  return [...masked.trim()].slice(0, MAX_MESSAGE).join('');
}
