import type { FastifyReply } from 'fastify';
import { directionOf } from '@afiya/contracts/i18n/locale';
import { Html, html } from '../html';
import { english, type Translator } from '../language/translator';

const STYLES = new Html(`
  body { margin: 0; background: #f3f1ec; color: #1c2621; font: 16px/1.5 system-ui, sans-serif }
  body:lang(ar) { line-height: 1.75 }
  header { padding: 10px 20px; background: #f6dfa4; text-align: center; font-weight: 600 }
  main { max-width: 30rem; margin: 24px auto; padding: 0 20px }
  h1 { margin: 0 0 4px; font-size: 1.5rem }
  a { color: #174236 }
  ul { margin: 20px 0; padding: 0; list-style: none }
  li, section { margin: 12px 0; padding: 16px 20px; border-radius: 12px; background: #fff; overflow-wrap: anywhere }
  small { display: block; color: #55605a; font-size: .875rem }
  strong { font-size: 2rem }
  button { width: 100%; margin-top: 10px; padding: 14px; border: 1px solid #174236; border-radius: 99px;
    background: none; color: #174236; font: inherit; font-weight: 600; cursor: pointer }
  button:first-of-type { background: #174236; color: #fff }
  [role=alert] { padding: 12px 16px; border-radius: 8px; background: #fbe6e2; color: #8f2416 }
`);

/** Lets a page style itself, and nothing else. */
export function sendInertPage(reply: FastifyReply, page: string): string {
  reply.type('text/html; charset=utf-8').headers({
    'content-security-policy':
      "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; frame-ancestors 'none'",
    'referrer-policy': 'same-origin',
    'x-robots-tag': 'noindex',
  });
  return page;
}

/** One of the sandbox's own pages, plainly not the shop's. */
export function sendSandboxPage(
  reply: FastifyReply,
  title: string,
  content: Html,
  t: Translator = english,
): string {
  const page = html`<!doctype html>
    <html lang="${t.locale}" dir="${directionOf(t.locale)}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <style>
          ${STYLES}
        </style>
      </head>
      <body>
        <header>${t('This is a test. No real money moves.')}</header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
  return sendInertPage(reply, page.text);
}
