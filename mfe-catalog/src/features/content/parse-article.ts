import { tagSlug } from '@afiya/contracts/catalog/paths';
import { isolate } from '@afiya/contracts/i18n/format-message';
import { locale } from '@afiya/shared-ui';
import { marked } from 'marked';

export interface Article {
  title: string;
  lead: string;
  sections: { id: string; heading: string; html: string }[];
}

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Reads a `#` title, a plain paragraph and `##` sections. `{{key}}` is filled in after the Markdown
 * is read, so a setting stays text. A line that names an empty setting is left out.
 */
export function parseArticle(markdown: string, values: Record<string, unknown>): Article {
  const KEY = /\{\{(\w+)\}\}/g;
  const fill = (text: string, escape = (value: string) => value) =>
    text.replace(KEY, (_, key: string) => escape(isolate(locale, String(values[key]))));
  const source = markdown
    .split(/\r?\n/)
    .filter((line) => [...line.matchAll(KEY)].every(([, key = '']) => (values[key] ?? '') !== ''))
    .join('\n');

  const [opening = '', ...parts] = source.split(/^## /m);
  const [title = '', ...lead] = opening.replace(/^# /, '').split('\n');
  return {
    title: fill(title),
    lead: fill(lead.join(' ').trim()),
    sections: parts.map((part) => {
      const [heading = '', ...body] = part.split('\n');
      const html = fill(marked.parse(body.join('\n'), { async: false }), escapeHtml);
      return { id: tagSlug(heading), heading: fill(heading), html };
    }),
  };
}
