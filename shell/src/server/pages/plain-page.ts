import { randomUUID } from 'node:crypto';
import { baseCss, color } from '@afiya/shared-ui';
import type { FastifyReply } from 'fastify';
import { contentPolicy } from './content-security-policy';
import { escapeHtml } from './escape';
import { ICON_PATH } from './favicon';

const css = `${baseCss}main{display:grid;gap:20px;place-content:center;justify-items:center;min-height:100dvh;padding:24px;text-align:center}h1{font-size:2.2rem}a{padding:12px 28px;border-radius:99px;background:${color.green};color:${color.surface};text-decoration:none}`;

/** The error screen for when the shop itself cannot be rendered: no React, no remote, no API. */
export function sendPlainPage(reply: FastifyReply, status: number, text: string): FastifyReply {
  const nonce = randomUUID();
  return reply
    .status(status)
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': contentPolicy(nonce), 'cache-control': 'no-store' })
    .send(
      `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>An error occurred</title><link rel="icon" href="${ICON_PATH}"><style nonce="${nonce}">${css}</style></head><body><main><h1>An error occurred</h1><p>${escapeHtml(text)}</p><a href="/">Go Back</a></main></body></html>`,
    );
}
