import { localePath } from '@afiya/contracts/i18n/locale';
import { baseCss, color } from '@afiya/shared-ui';
import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import { lastBrand } from '../brand/brand';
import { htmlTag, languageOfRequest } from '../languages';
import { contentPolicy } from './content-security-policy';
import { escapeHtml } from './escape';

const css = `${baseCss}main{display:grid;gap:20px;place-content:center;justify-items:center;min-height:100dvh;padding:24px;text-align:center}h1{font-size:2.2rem}a{padding:12px 28px;border-radius:99px;background:${color.green};color:${color.surface};text-decoration:none}`;

/** The error screen for when the shop itself cannot be rendered: no React, no remote, no API. */
export function sendPlainPage(reply: FastifyReply, status: number, text: string): FastifyReply {
  const nonce = randomUUID();
  const { locale, t } = languageOfRequest(reply.request);
  const brand = lastBrand(locale);
  const title = t('An error occurred');
  return reply
    .status(status)
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': contentPolicy(nonce), 'cache-control': 'no-store' })
    .send(
      `<!doctype html>${htmlTag(locale)}<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>${brand.head}<style nonce="${nonce}">${brand.colourCss}${css}</style></head><body><main><h1>${title}</h1><p>${escapeHtml(text)}</p><a href="${localePath(locale, '/')}">${t('Go Back')}</a></main></body></html>`,
    );
}
