import { createSubscription, quoteSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { EXPRESS_HOURS, isExpressOpen } from '../../delivery/promise';
import { later, MINUTE } from '../../dubai-time';
import { invalidField, Refusal } from '../../http/refusal';
import { sha256 } from '../../secrets';
import { lockCustomer, readCustomer } from '../accounts';
import { viewDelivery } from '../carts';
import { spend } from '../rate-limits';
import { beginAttempt, dropAttempt, lockAndPrice, lockCurrent } from './attempts';
import { checkDelivery, checkNotSubscribed, checkOrder } from './checks';
import type { Context } from './context';
import { answer } from './owner';
import { chooseItems, priceItems } from './pricing';
import { collect, lookAgain } from './provider-news';
import { chooseRecipient } from './recipient';
import { datesAfterFirst, startingOn } from './schedule';
import { subscriptionsOf } from './store';
import { subscriptions, type SubscriptionRow } from './tables';
import { viewPrices } from './view';

/** The same request within this time is a repeat, and the provider's page is still open. */
const REPEAT_MS = 15 * MINUTE;
const MAX_SUBSCRIPTIONS = 500;
const ALREADY_SUBSCRIBED = {
  code: 'already_subscribed',
  message:
    'Your first try went through, so you are already subscribed. You can change it under Subscriptions in your account',
};

export function serveSubscribing(context: Context): void {
  const { routes, db, clock, payments } = context;

  routes.serve(quoteSubscription, async ({ body }) => {
    const items = await chooseItems(db, body.items);
    const priced = await priceItems(context, db, items);
    const { total } = priced.delivery[body.delivery_method ?? 'standard'];
    const today = context.today();
    return {
      data: {
        ...viewPrices(items, priced),
        delivery: viewDelivery(priced.delivery, clock.now()),
        payment_options: payments
          .offered()
          .filter(({ provider }) => provider === PROVIDER.stripe || provider === PROVIDER.cash)
          .map(({ provider }) => ({ provider, refusal: payments.whyNotOffered(provider, total) })),
        next_dates: datesAfterFirst(
          { ...startingOn(today), intervalMonths: body.interval_months },
          today,
        ),
      },
    };
  });

  routes.serve(
    createSubscription,
    async ({ body, customerId, request, idempotencyKey: key }) => {
      const delivery = checkDelivery(body.delivery_method, body.address);
      if (body.payment_provider !== PROVIDER.cash) {
        const { email } = await readCustomer(db, customerId);
        await spend(context, 'unpaidHold', { subject: email, address: request.ip });
      }
      const fingerprint = sha256(JSON.stringify({ ...body, idempotency_key: key }));
      const isRepeat = (row: SubscriptionRow) =>
        row.fingerprint === fingerprint &&
        row.status !== 'cancelled' &&
        (clock.now() < later(row.createdAt, REPEAT_MS) || (row.period > 0 && Boolean(key)));

      // A shopper who comes back from the provider to choose again gets the held stock back.
      for (const earlier of await subscriptionsOf(db, customerId)) {
        if (earlier.status !== 'pending_payment' || isRepeat(await lookAgain(context, earlier)))
          continue;
        await db.transaction(async (tx) => {
          const row = await lockCurrent(context, tx, earlier.id);
          if (row.status === 'pending_payment') await dropAttempt(context, tx, row);
        });
      }

      const made = await db.transaction(async (tx) => {
        await lockCustomer(tx, customerId);
        const present = await subscriptionsOf(tx, customerId);
        const repeated = present.find(isRepeat);
        // Without a key, the same request is only probably a repeat, so a caller who wants to is asked.
        if (body.beside && !(repeated && key)) checkNotSubscribed(present, body.items, body.beside);
        if (repeated) return repeated;
        if (present.filter(({ status }) => status !== 'cancelled').length >= MAX_SUBSCRIPTIONS)
          throw new Refusal(
            409,
            'too_many_subscriptions',
            `An account can have up to ${MAX_SUBSCRIPTIONS} subscriptions`,
          );
        if (body.delivery_method === 'express' && !isExpressOpen(clock.now()))
          throw invalidField('delivery_method', EXPRESS_HOURS, 'express_unavailable');

        const [inserted] = await tx
          .insert(subscriptions)
          .values({
            ...delivery,
            ...startingOn(context.today()),
            customerId,
            fingerprint,
            idempotencyKey: key,
            status: 'pending_payment',
            items: await chooseItems(tx, body.items),
            recipient: await chooseRecipient(tx, customerId, body.customer),
            intervalMonths: body.interval_months,
            provider: body.payment_provider,
            createdAt: clock.now(),
          })
          .returning();
        const row = inserted as SubscriptionRow;
        const priced = await lockAndPrice(context, tx, row);
        checkOrder(context, row, priced, body.expected_total);
        return beginAttempt(context, tx, row, priced, { cause: 'shopper', onPage: true });
      });
      const { row, url } = await collect(context, made);
      return answer(context, row, url);
    },
    { knowsRepeats: true, conflict: ALREADY_SUBSCRIBED },
  );
}
