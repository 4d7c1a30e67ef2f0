import type { Settings } from '@afiya/contracts/shell/settings';
import { baseCss } from '@afiya/shared-ui';
import type { FastifyReply } from 'fastify';
import { brandOf } from '../brand/brand';
import { htmlTag, languageOfRequest } from '../languages';
import { hashSource } from '../pages/content-security-policy';
import { escapeHtml } from '../pages/escape';

const pageCss = `${baseCss}main{display:grid;gap:20px;place-content:center;min-height:100dvh;padding:24px;text-align:center}`;
const policyFor = (css: string): string =>
  `default-src 'none'; img-src 'self'; style-src ${hashSource(css)}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/**
 * Leads from a form to another site, such as a payment provider. Browsers hold a redirect after a
 * post to the content policy's `form-action`, which names only the shop. A refresh is not held to it.
 */
export function sendLeavingPage(reply: FastifyReply, to: URL, settings: Settings): FastifyReply {
  const { locale, t } = languageOfRequest(reply.request);
  const brand = brandOf(settings, locale);
  const css = brand.colourCss + pageCss;
  const title = t('One moment');
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': policyFor(css), refresh: `0;url=${to.href}` })
    .send(
      `<!doctype html>${htmlTag(locale)}<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>${brand.head}<style>${css}</style></head><body><main><h1>${title}</h1><a href="${escapeHtml(to.href)}">${escapeHtml(t('Continue to {host}', { host: to.host }))}</a></main></body></html>`,
    );
}
