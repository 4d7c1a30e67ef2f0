import * as z from 'zod/mini';
import type { Core } from '../../core/core';
import { html } from '../../core/html';
import { notFound } from '../../core/http/refusal';
import { sendSandboxPage } from '../../core/http/sandbox-page';
import { translatorOf, type Translator } from '../../core/language/translator';
import { instalments } from '../../core/money/allocation';
import { formatAed } from '../../core/money/format-money';
import type { FakeProvider } from './fake-provider';
import { Rejection, type Entry, type Ledger } from './payment-ledger';

/** Under the shop's own address, so that a sandbox works from another machine too. */
export const PAGE_PATH = '/api/sandbox/pay';

function content(
  { page, unpaid }: FakeProvider,
  entry: Entry,
  wasDeclined: boolean,
  t: Translator,
) {
  const money = (fils: number) => formatAed(fils, t.locale);
  if (entry.status !== unpaid.open) {
    return html`<p role="alert">${t('This payment is closed.')}</p>
      <p><a href="${entry.urls.success}">${t('Back to the shop')}</a></p>`;
  }
  const action = `${PAGE_PATH}/${entry.id}`;
  return html`<p>${t("This page stands in for the provider's. Choose how the payment ends.")}</p>
    ${wasDeclined && html`<p role="alert">${t('Your card was declined. Try again, or cancel.')}</p>`}
    <section>
      <small
        >${entry.saves === 'setup' ? t('Saving a card') : t('Order {reference}', { reference: entry.reference })}</small
      >
      <strong>${money(entry.amount)}</strong>
      ${entry.saves && html`<small>${t('The test Visa ending in 4242 is kept for later orders.')}</small>`}
      ${
        page.hasInstalments &&
        html`<small
          >${t('4 payments: {amounts}', {
            amounts: instalments(entry.amount)
              .map(money)
              .join(t.locale === 'ar' ? '، ' : ', '),
          })}</small
        >`
      }
      <form method="post">
        <button formaction="${action}/pay">${t('Pay')}</button>
        <button formaction="${action}/decline">${t('Decline')}</button>
        <button formaction="${action}/cancel">${t('Cancel')}</button>
      </form>
    </section>`;
}

export function serveHostedPage(
  { routes, config }: Core,
  ledger: Ledger,
  fakeOf: (provider: string) => FakeProvider,
): void {
  const common = { access: 'public', produces: 'text/html' } as const;
  const find = (id: string) =>
    ledger.use(id).catch((error: unknown) => {
      throw error instanceof Rejection ? notFound(error.message) : error;
    });

  routes.serveRaw(
    {
      ...common,
      method: 'GET',
      path: `${PAGE_PATH}/:id`,
      summary: "The sandbox's fake of a provider's payment page",
      params: z.object({ id: z.string() }),
      query: z.object({ declined: z.optional(z.string()) }),
    },
    async ({ params, query, reply }) => {
      const entry = await find(params.id);
      const fake = fakeOf(entry.provider);
      const t = translatorOf(entry.locale ?? 'en');
      return sendSandboxPage(
        reply,
        t('{name} test payment', { name: t(fake.page.name) }),
        content(fake, entry, Boolean(query.declined), t),
        t,
      );
    },
  );

  routes.serveRaw(
    {
      ...common,
      method: 'POST',
      path: `${PAGE_PATH}/:id/:choice`,
      summary: 'Pay, decline or cancel on that page',
      params: z.object({ id: z.string(), choice: z.enum(['pay', 'decline', 'cancel']) }),
    },
    async ({ params, reply }) => {
      const entry = await find(params.id);
      const page = `${PAGE_PATH}/${entry.id}`;
      const next = await fakeOf(entry.provider)
        .choose(entry, params.choice)
        .catch((error: unknown) => {
          if (error instanceof Rejection) return page;
          throw error;
        });
      // Relative, so that a shop opened as `localhost` keeps its cookies.
      reply
        .status(303)
        .header('location', next?.replace(config.publicUrl, '') ?? `${page}?declined=1`);
      return '';
    },
  );
}
