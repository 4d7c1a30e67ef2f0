import { desc, eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { listMail } from '@afiya/contracts/backoffice/mail';
import { MAX_ID } from '@afiya/contracts/common/fields';
import { wholeNumber } from '@afiya/contracts/common/paging';
import type { Core } from '../core';
import { formatDay, formatTime } from '../dubai-time';
import { html } from '../html';
import { notFound } from '../http/refusal';
import { sendInertPage, sendSandboxPage } from '../http/sandbox-page';
import { isSameSecret, sha256 } from '../secrets';
import { outbox } from './mail-tables';

const PAGE = '/api/sandbox/outbox';

export function serveOutbox({ routes, db, config, onStart }: Core): void {
  const newest = (to?: string) =>
    db
      .select()
      .from(outbox)
      .where(to ? eq(outbox.recipient, to.trim().toLowerCase()) : undefined)
      .orderBy(desc(outbox.id))
      .limit(200);

  routes.serve(listMail, async ({ query }) => {
    if (!config.sandbox) throw notFound('The outbox can be read only in the sandbox');
    const rows = await newest(query.to);
    return {
      data: rows.map(({ recipient, subject, text, html }) => ({
        to: recipient,
        subject,
        text,
        html,
      })),
    };
  });

  if (!config.sandbox) return;
  const secret = sha256(`outbox ${config.operatorToken}`).slice(0, 32);
  const link = `${PAGE}?token=${secret}`;
  onStart(({ note }) => note(`Test mode: e-mail is at ${config.publicUrl}${link}`));

  routes.serveRaw(
    {
      method: 'GET',
      path: PAGE,
      summary: "The sandbox's outbox as a page, or one message of it",
      access: 'public',
      query: z.partial(z.object({ token: z.string(), message: wholeNumber(1, MAX_ID) })),
      produces: 'text/html',
    },
    async ({ query, reply }) => {
      if (!isSameSecret(query.token ?? '', secret)) throw notFound('No such call');
      if (query.message) {
        const [row] = await db.select().from(outbox).where(eq(outbox.id, query.message));
        if (!row) throw notFound('Message not found');
        return sendInertPage(reply, row.html);
      }
      const items = (await newest()).map(
        ({ id, subject, recipient, createdAt }) =>
          html`<li>
            <a href="${link}&amp;message=${id}">${subject}</a>
            <small>To ${recipient} · ${formatDay(createdAt)}, ${formatTime(createdAt)}</small>
          </li>`,
      );
      const empty = html`<p>
        Nothing yet. Place an order or ask for a sign-in link, then reload.
      </p>`;
      return sendSandboxPage(
        reply,
        'Outbox',
        items.length > 0
          ? html`<ul>
              ${items}
            </ul>`
          : empty,
      );
    },
  );
}
