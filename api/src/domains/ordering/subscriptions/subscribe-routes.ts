import { createSubscription, quoteSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { later, MINUTE } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import type { Call } from '../../../core/http/router';
import { withEmirateKey } from '../../../core/language/emirate-names';
import { freeIfFailed, spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { sha256 } from '../../../core/secrets';
import { refuseObstacle, whyNotAt } from '../delivery/delivery-refusals';
import { viewDelivery } from '../delivery/delivery-view';
import { sourceOfCall } from '../orders/order-source';
import { collectPayment, reconcileAttempt } from './payment-outcomes';
import { beginAttempt, dropAttempt, lockAndPrice, lockCurrent } from './renewal-attempts';
import { datesAfterFirst, startingOn } from './renewal-schedule';
import type { SubscriptionContext } from './subscription-context';
import { subscriptionResponse, subscriptionResponseIn } from './subscription-ownership';
import { chooseItems, priceItems } from './subscription-pricing';
import { chooseRecipient } from './subscription-recipient';
import { subscriptionsOf } from './subscription-store';
import { subscriptions, type SubscriptionRow } from './subscription-tables';
import {
  checkCardOrCash,
  checkDelivery,
  checkNotSubscribed,
  checkOrder,
  whyUndeliverable,
} from './subscription-validation';
import { viewPrices } from './subscription-view';

type SubscribeCall = Call<typeof createSubscription>;
type Request = SubscribeCall['body'];

const fingerprintOf = (body: Request) => sha256(JSON.stringify(body));

/** For this long the provider's page is still open, and a request without a key is taken as sent twice. */
const SAME_MS = 15 * MINUTE;
const MAX_SUBSCRIPTIONS = 500;
const ALREADY_SUBSCRIBED = {
  code: 'already_subscribed',
  message: msg(
    'Your first try went through, so you are already subscribed. You can change it under Subscriptions in your account',
  ),
};

export function serveSubscribing(context: SubscriptionContext): void {
  const { routes, db, clock, payments } = context;

  routes.serve(quoteSubscription, async ({ body, t }) => {
    const items = await chooseItems(context, db, body.items);
    const emirate = body.emirate ?? undefined;
    const priced = await priceItems(context, db, items, emirate);
    const shop = await context.settings.read(db);
    const { total } = priced.delivery[body.delivery_method ?? 'standard'];
    const today = context.today();
    const options = (await payments.options(t, { total, buyer: null }, ['card', 'cash'])).filter(
      ({ provider }) => provider === PROVIDER.cash || provider === payments.cards.provider,
    );
    return {
      data: {
        ...viewPrices(items, priced, t),
        ...viewDelivery(priced, { shop, emirate, now: clock.now() }, t),
        payment_options: options.map(({ provider, refusal, method }) => ({
          provider,
          refusal,
          method,
        })),
        next_dates: datesAfterFirst(
          { ...startingOn(today), intervalMonths: body.interval_months },
          today,
        ),
      },
    };
  });

  const isSame = (row: SubscriptionRow, body: Request) =>
    row.fingerprint === fingerprintOf(body) &&
    row.status !== 'cancelled' &&
    clock.now() < later(row.createdAt, SAME_MS);

  const callerOf = async ({ customerId, request }: SubscribeCall) => ({
    subject: (await context.customers.read(db, customerId)).email,
    address: request.ip,
  });

  async function makeWay(call: SubscribeCall): Promise<void> {
    const { body, customerId } = call;
    checkCardOrCash(context, body.payment_provider);
    refuseObstacle(
      await whyUndeliverable(context, db, checkDelivery(body.delivery_method, body.address)),
    );
    if (body.payment_provider !== PROVIDER.cash)
      await spendRateLimit(context, 'unpaidHold', await callerOf(call));
    // A shopper who comes back from the provider to choose again gets the held stock back.
    for (const earlier of await subscriptionsOf(db, customerId)) {
      if (
        earlier.status !== 'pending_payment' ||
        isSame(await reconcileAttempt(context, earlier), body)
      )
        continue;
      await db.transaction(async (tx) => {
        const row = await lockCurrent(context, tx, earlier.id);
        if (row.status === 'pending_payment') await dropAttempt(context, tx, row);
      });
    }
  }

  async function subscribe(
    tx: Db,
    { body, customerId, idempotencyKey, locale, request }: SubscribeCall,
  ): Promise<SubscriptionRow> {
    await context.customers.lock(tx, customerId);
    const present = await subscriptionsOf(tx, customerId);
    if (body.beside) checkNotSubscribed(present, body.items, body.beside);
    // An unpaid one goes on with its open page. A new key says that a second one is meant.
    const same = present.find(
      (row) => isSame(row, body) && (row.status === 'pending_payment' || !idempotencyKey),
    );
    if (same) return same;
    if (present.filter(({ status }) => status !== 'cancelled').length >= MAX_SUBSCRIPTIONS)
      throw new Refusal(409, 'too_many_subscriptions', (t) =>
        t('An account can have up to {max} subscriptions', { max: MAX_SUBSCRIPTIONS }),
      );
    const rules = (await context.settings.read(tx)).delivery_rules;
    refuseObstacle(whyNotAt(clock.now(), rules, body.delivery_method, body.address?.emirate));

    const [inserted] = await tx
      .insert(subscriptions)
      .values({
        ...checkDelivery(body.delivery_method, body.address),
        ...startingOn(context.today()),
        customerId,
        fingerprint: fingerprintOf(body),
        status: 'pending_payment',
        items: await chooseItems(context, tx, body.items),
        recipient: await chooseRecipient(context, tx, customerId, body.customer),
        intervalMonths: body.interval_months,
        provider: body.payment_provider,
        language: locale,
        createdAt: clock.now(),
      })
      .returning();
    const row = inserted as SubscriptionRow;
    const priced = await lockAndPrice(context, tx, row);
    checkOrder(context, row, priced, body.expected_total);
    return beginAttempt(context, tx, row, priced, {
      cause: 'shopper',
      onPage: true,
      source: sourceOfCall(request),
    });
  }

  routes.serveInTransaction(
    createSubscription,
    async ({ tx, ...call }) =>
      subscriptionResponseIn(context, tx, call.t, await subscribe(tx, call)),
    {
      conflict: ALREADY_SUBSCRIBED,
      normalise: withEmirateKey,
      before: makeWay,
      async after({ data }, call) {
        const { t } = call;
        const made = await db.transaction((tx) => lockCurrent(context, tx, data.id));
        if (made.status !== 'pending_payment') return subscriptionResponse(context, t, made);
        const { row, url } = await freeIfFailed(context, 'unpaidHold', await callerOf(call), () =>
          collectPayment(context, made),
        );
        return subscriptionResponse(context, t, row, url);
      },
    },
  );
}
