import { decodeHTML } from 'entities';
import sanitize from 'sanitize-html';

const MAX_DEPTH = 30;
const BLOCKS = ['p', 'div', 'blockquote', 'ul', 'ol', 'li', 'dl', 'dt', 'dd', 'h3', 'hr', 'br'];
const INLINE = ['a', 'strong', 'b', 'em', 'i', 'u', 's', 'sub', 'sup'];
const TABLES = ['table', 'caption', 'thead', 'tbody', 'tfoot', 'tr', 'th', 'td'];
const MAY_BE_EMPTY = ['br', 'hr', 'td', 'th'];

export const ALLOW_LIST: sanitize.IOptions = {
  allowedTags: [...BLOCKS, ...INLINE, ...TABLES],
  allowedAttributes: {
    '*': ['dir'],
    a: ['href', 'rel'],
    td: ['colspan', 'rowspan'],
    th: ['colspan', 'rowspan', 'scope'],
  },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowProtocolRelative: false,
  nonTextTags: [
    'script',
    'style',
    'textarea',
    'option',
    'noscript',
    'iframe',
    'title',
    'template',
    'svg',
    'xmp',
  ],
  nestingLimit: MAX_DEPTH,
  transformTags: {
    // The page has its own first and second levels.
    ...Object.fromEntries(['h1', 'h2', 'h4', 'h5', 'h6'].map((heading) => [heading, 'h3'])),
    a: sanitize.simpleTransform('a', { rel: 'nofollow noopener' }),
  },
  // What a removed picture or frame leaves behind. Inline tags stay, as they may hold a space.
  exclusiveFilter: ({ tag, text }) =>
    !text.trim() && !MAY_BE_EMPTY.includes(tag) && (BLOCKS.includes(tag) || (tag === 'a' && !text)),
};

function paragraphs(text: string): string {
  return text
    .split(/\n[^\S\n]*\n\s*/)
    .map((block) => `<p>${block.replaceAll('\n', '<br>')}</p>`)
    .join('');
}

/** Keeps text, lists, tables and links. Pictures go too: they would die with the old shop. */
export function cleanDescription(cell: string): string {
  const text = cell.replace(/\r\n?/g, '\n');
  return cleanHtml(/<[a-z!/]/i.test(text) ? text : paragraphs(text));
}

/** The same for text that is known to be HTML. */
export function cleanHtml(html: string): string {
  const clean = sanitize(html, ALLOW_LIST).trim();
  // A renamed heading escapes the filter once. Left in, it would differ after an export and import.
  return /<h3[^>]*>\s*</.test(clean) ? sanitize(clean, ALLOW_LIST).trim() : clean;
}

/** One line, with no markup. */
export function plainText(html: string): string {
  const spaced = cleanHtml(html).replace(/<(\/?)(\w+)[^>]*>/g, (_, __, tag: string) =>
    INLINE.includes(tag) ? '' : ' ',
  );
  return decodeHTML(spaced).replace(/\s+/g, ' ').trim();
}
