import { orderProof } from '@afiya/contracts/cart-checkout/order';
import { localePath } from '@afiya/contracts/i18n/locale';
import * as z from 'zod/mini';
import type { Core } from '../../core/core';
import { notFound, Refusal } from '../../core/http/refusal';
import { trySpendRateLimit } from '../../core/rate-limits/rate-limits';
import { findOrder, isTokenOf, orderPagePath, type OrderRow } from '../ordering';
import type { Providers } from './connect-providers';
import { RETURN_PATH } from './payment-request';
import { ProviderFault } from './providers/payment-provider';
import type { Reconciler } from './reconcile-payments';
import { hasProvider, orderReferenceIn } from './top-up-payments';

const EXITS = ['success', 'cancel', 'failure'] as const;
type Exit = (typeof EXITS)[number];

const sendAgain = () =>
  new Refusal(
    503,
    'provider_unavailable',
    'The payment could not be fetched. Please send this again',
  );

/** The order decides where the shopper lands. The URL that they came by only words the message. */
function landing(order: OrderRow, exit: Exit, token: string): string {
  // Only a payment link's return has the token, and no checkout lies behind it.
  if (isTokenOf(order, token)) return orderPagePath(order, token);
  const isAwaited = order.status === 'pending_payment' && exit === 'success';
  const isPaid = order.paymentStatus !== 'unpaid' || isAwaited;
  const isDeclined = order.cancelReason === 'declined' || exit === 'failure';
  const outcome = isDeclined ? 'declined' : exit === 'cancel' ? 'cancelled' : 'expired';
  const { subscriptionId: id } = order;
  if (id === null)
    return isPaid
      ? `/checkout/order-confirmation?reference=${order.reference}`
      : `/checkout?payment=${outcome}`;
  const stands = isPaid && order.status !== 'cancelled';
  if (order.subscriptionPeriod !== 0)
    return `/subscription/manage/${id}?payment=${stands ? 'paid' : outcome}`;
  return stands
    ? `/subscription/confirmation?id=${id}`
    : `/subscription/checkout?payment=${outcome}`;
}

export function servePayments(
  { routes, db, clock, log, languages }: Core,
  providers: Providers,
  { reconcile }: Reconciler,
): void {
  async function comeBack(
    order: OrderRow | null,
    exit: Exit,
    address: string,
    token: string,
  ): Promise<string> {
    if (!order || !(order.payBy || hasProvider(order))) return '/checkout';
    // Over the limit the shopper is still sent on: the webhook and the sweep bring the news.
    if (
      !(await trySpendRateLimit({ db, clock }, 'paymentLook', {
        subject: order.reference,
        address,
      }))
    )
      return landing(order, exit, token);
    if (
      exit === 'cancel' &&
      order.paymentId &&
      order.status === 'pending_payment' &&
      !order.offSession
    ) {
      await providers
        .get(order.provider)
        ?.abandon?.(order.paymentId)
        .catch((err: unknown) =>
          log.warn({ err, orderId: order.id }, 'A payment page could not be closed'),
        );
    }
    return landing((await reconcile(order)).order, exit, token);
  }

  routes.serveRaw(
    {
      method: 'GET',
      path: `${RETURN_PATH}/:reference/:exit`,
      summary: 'Where a provider sends the shopper back. Redirects to checkout or the confirmation',
      access: 'public',
      params: z.object({ reference: z.string(), exit: z.enum(EXITS) }),
      query: orderProof,
      produces: 'text/plain',
    },
    async ({
      params: { reference, exit },
      query: { token = '' },
      request,
      reply,
      locale: ofCall,
    }) => {
      const order = await findOrder(db, reference);
      const { locale } = languages.of(order?.language ?? ofCall);
      const location = localePath(locale, await comeBack(order, exit, request.ip, token));
      reply.status(303).header('location', location);
      return '';
    },
  );

  routes.serveRaw(
    {
      method: 'POST',
      path: '/api/payments/:provider/webhook',
      summary: 'Where a provider reports a change, with its own proof',
      access: 'public',
      params: z.object({ provider: z.string() }),
      consumes: 'application/json',
      produces: 'application/json',
    },
    async ({ params, request: { headers, query }, bytes }) => {
      const [id, provider] =
        [...providers].find(([, { descriptor }]) => descriptor.slug === params.provider) ?? [];
      if (!provider) throw notFound('This shop does not use that provider');
      const webhook = await provider
        .readWebhook({ headers, query, bytes })
        .catch((error: unknown) => {
          throw error instanceof ProviderFault ? sendAgain() : error;
        });
      if (!webhook) throw new Refusal(401, 'unauthenticated', 'The webhook has no valid proof');
      const order = webhook.reference
        ? await findOrder(db, orderReferenceIn(webhook.reference))
        : null;
      const isTheirs = order && [order, ...order.topUps].some((payment) => payment.provider === id);
      if (isTheirs && (await reconcile(order)).fault) throw sendAgain();
      return { received: true };
    },
    { bodyLimit: 1024 * 1024 },
  );
}
