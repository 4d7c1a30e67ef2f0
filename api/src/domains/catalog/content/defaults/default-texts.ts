import type { PageContent } from '@afiya/contracts/backoffice/pages';
import { marked } from 'marked';
import { cleanPageHtml } from '../clean-page-html';
import aboutAr from './ar/about.md';
import faqAr from './ar/faq.md';
import grayAr from './ar/gray-wellness-club.md';
import longevityAr from './ar/longevity-supplements.md';
import privacyAr from './ar/privacy-policy.md';
import returnsAr from './ar/return-policy.md';
import sevenAr from './ar/seven-wellness.md';
import termsAr from './ar/terms-and-conditions.md';
import about from './en/about.md';
import faq from './en/faq.md';
import gray from './en/gray-wellness-club.md';
import longevity from './en/longevity-supplements.md';
import privacy from './en/privacy-policy.md';
import returns from './en/return-policy.md';
import seven from './en/seven-wellness.md';
import terms from './en/terms-and-conditions.md';

const MARKDOWN = new Map([
  ['about', [about, aboutAr]],
  ['faq', [faq, faqAr]],
  ['gray-wellness-club', [gray, grayAr]],
  ['longevity-supplements', [longevity, longevityAr]],
  ['privacy-policy', [privacy, privacyAr]],
  ['return-policy', [returns, returnsAr]],
  ['seven-wellness', [seven, sevenAr]],
  ['terms-and-conditions', [terms, termsAr]],
]);

export type DefaultText = Pick<PageContent, `${'title' | 'lead' | 'body_html'}${'' | '_ar'}`>;

/** Each file has a `#` title, one plain paragraph, and then its body. */
function read(markdown = ''): [title: string, lead: string, body: string] {
  const [title = '', lead = '', ...body] = markdown.split(/\r?\n\r?\n/);
  return [
    title.replace('# ', ''),
    lead,
    cleanPageHtml(marked.parse(body.join('\n\n'), { async: false })),
  ];
}

export function defaultText(slug: string): DefaultText {
  const [english, arabic] = MARKDOWN.get(slug) ?? [];
  const [[title, lead, body_html], [title_ar, lead_ar, body_html_ar]] = [
    read(english),
    read(arabic),
  ];
  return { title, title_ar, lead, lead_ar, body_html, body_html_ar };
}
