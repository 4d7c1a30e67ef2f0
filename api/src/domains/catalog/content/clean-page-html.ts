import type { PageContent } from '@afiya/contracts/backoffice/pages';
import sanitize from 'sanitize-html';
import { ALLOW_LIST, plainText } from '../saving/clean-description';

const OWN_PICTURE = /^\/media\/[\w-]+\.\w+$/;

const PAGE_RULES: sanitize.IOptions = {
  ...ALLOW_LIST,
  allowedTags: [...(ALLOW_LIST.allowedTags || []), 'h2', 'h4', 'img'],
  allowedAttributes: {
    ...ALLOW_LIST.allowedAttributes,
    a: ['href'],
    img: ['src', 'alt'],
    ol: ['start'],
  },
  // The page's title is its only first-level heading.
  transformTags: { h1: 'h2', h5: 'h4', h6: 'h4' },
  // The content policy would block a picture from another site.
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !OWN_PICTURE.test(attribs.src ?? ''),
};

/** Keeps text, headings, lists, tables, links and the shop's own pictures. */
export function cleanPageHtml(html: string): string {
  const clean = sanitize(html, PAGE_RULES).trim();
  return plainText(clean) || clean.includes('<img') ? clean : '';
}

/** Cleans each text that is HTML. */
export function cleanContent(content: PageContent): PageContent {
  const cleaned = <Holder extends Pick<PageContent, 'body_html' | 'body_html_ar'>>(
    holder: Holder,
  ): Holder => ({
    ...holder,
    body_html: cleanPageHtml(holder.body_html),
    body_html_ar: cleanPageHtml(holder.body_html_ar),
  });
  return { ...cleaned(content), sections: content.sections.map(cleaned) };
}
