// Everything here takes HTML that has been cleaned, so its tags are lower case and balanced.
import type { TextPart } from '@afiya/contracts/catalog/pages';
import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import { isolate } from '@afiya/contracts/i18n/format-message';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import { decodeHTML, escapeUTF8 } from 'entities';
import { html } from '../../../core/html';
import { plainText } from '../saving/clean-description';
import { slugMaker } from '../saving/slugs';
import type { Destination } from './link-destinations';

const PLACEHOLDER = /\{\{(\w+)\}\}/g;
const INNERMOST_BLOCK = /<(p|li)(?: [^>]*)?>(?:(?!<(?:p|li)[ >]).)*?<\/\1>/gs;
const NEVER_CLOSED = ['br', 'hr', 'img'];

export interface TextContext {
  locale: Locale;
  /** What `{{shop_name}}` and the like stand for. */
  values: Readonly<Record<string, unknown>>;
  destination: Destination;
}

const valueOf = ({ values }: TextContext, key: string): string | undefined =>
  Object.hasOwn(values, key) ? String(values[key]) : undefined;

export function fillText(text: string, context: TextContext): string {
  return text.replace(PLACEHOLDER, (whole, key: string) =>
    isolate(context.locale, valueOf(context, key) ?? whole),
  );
}

/** A paragraph that names an empty setting is left out. Values go only between tags, and stay text. */
function fillHtml(source: string, context: TextContext): string {
  const lacksValue = (block: string): boolean =>
    [...block.matchAll(PLACEHOLDER)].some(([, key = '']) => valueOf(context, key) === '');
  const filled = (text: string): string =>
    text.replace(PLACEHOLDER, (placeholder) => html`${fillText(placeholder, context)}`.text);
  const kept = source.includes('{{')
    ? source.replace(INNERMOST_BLOCK, (block) => (lacksValue(block) ? '' : block))
    : source;
  return kept
    .replace(/<li>\s*<\/li>/g, '')
    .split(/(<[^>]*>)/)
    .map((piece, at) => (at % 2 ? piece : filled(piece)))
    .join('');
}

/** A link that leads nowhere becomes plain text, and one within the shop keeps the language. */
function withLiveLinks(source: string, { locale, destination }: TextContext): string {
  return source.replace(
    /<a href="(\/[^"]*)"([^>]*)>(.*?)<\/a>/gs,
    (_, href: string, rest: string, text: string) => {
      const to = destination(decodeHTML(href));
      if (!to) return text;
      const address = /^\/(?!media\/)/.test(to) ? localePath(locale, to) : to;
      return `<a href="${escapeUTF8(address)}"${rest}>${text}</a>`;
    },
  );
}

const withLazyPictures = (source: string): string =>
  source.replace(
    /<img([^>]*?) src="([^"]+)"([^>]*?) ?\/>/g,
    (_, before: string, url: string, after: string) => {
      const alt = (before + after).includes(' alt') ? '' : ' alt=""';
      const sizes = `srcset="${pictureSrcSet(url) ?? url}" sizes="(min-width:800px) 720px, 92vw"`;
      return `<img loading="lazy" ${sizes} src="${url}"${before}${after}${alt} />`;
    },
  );

/** A wide table scrolls, also by keyboard. Squeezed onto a phone, it would break its prices in two. */
const withScrollingTables = (source: string): string =>
  source.replace(/<table\b/g, '<div data-table tabindex="0">$&').replaceAll('</table>', '$&</div>');

/** Divides at the headings of one level that are inside no other element. */
function divide(source: string, level: 'h2' | 'h3'): TextPart[] {
  const starts = [0];
  let depth = 0;
  for (const { 1: closing, 2: tag = '', index } of source.matchAll(/<(\/?)(\w+)[^>]*>/g)) {
    if (depth === 0 && tag === level && index > 0) starts.push(index);
    if (!NEVER_CLOSED.includes(tag)) depth += closing ? -1 : 1;
  }

  const idOf = slugMaker(['content', 'shop'], 'part');
  const opening = new RegExp(`^<${level}[^>]*>(.*?)</${level}>`, 's');
  return starts
    .map((start, at) => {
      const piece = source.slice(start, starts[at + 1]);
      const heading = plainText(opening.exec(piece)?.[1] ?? '');
      return { id: idOf(heading), heading, html: piece.replace(opening, '').trim() };
    })
    .filter(
      ({ html: text, heading }) => text || (heading && !source.includes('{{') && level === 'h2'),
    );
}

/** A page's HTML as shoppers get it, in parts. */
export function textParts(source: string, context: TextContext, hasQuestions = false): TextPart[] {
  const linked = withLiveLinks(fillHtml(source, context), context);
  const parts = divide(withScrollingTables(withLazyPictures(linked)), 'h2');
  return hasQuestions
    ? parts.map((part) => ({ ...part, html: '', questions: divide(part.html, 'h3') }))
    : parts;
}
