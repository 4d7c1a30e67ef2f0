import {
  changeSubscriptionPayment,
  orderSubscriptionNow,
  paySubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { limitTries } from '../../../core/rate-limits/rate-limits';
import { collectPayment, payWith } from './payment-outcomes';
import { beginAttempt, lockAndPrice, lockCurrent } from './renewal-attempts';
import type { SubscriptionContext } from './subscription-context';
import { manageUrl } from './subscription-emails';
import {
  changeOwn,
  readOwn,
  replayedResponse,
  subscriptionResponse,
  withoutAttempt,
  type OwnerCall,
} from './subscription-ownership';
import { attemptedOrder, saveSubscription } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';
import {
  checkCardOrCash,
  checkCashCeiling,
  checkOrder,
  hasMoved,
  requireStatus,
} from './subscription-validation';

export function serveSubscriptionPayments(context: SubscriptionContext): void {
  const { routes, db, payments } = context;

  async function limited<Result>(
    { customerId, request }: OwnerCall,
    work: (email: string) => Promise<Result>,
  ): Promise<Result> {
    const { email } = await context.customers.read(db, customerId);
    const caller = { subject: email, address: request.ip };
    return limitTries(context, 'unpaidHold', caller, () => work(email));
  }

  /** In the language of the call, since the shopper comes back to that page. */
  async function order(
    tx: Db,
    { t }: OwnerCall,
    row: SubscriptionRow,
    { onPage, expected }: { onPage: boolean; expected?: number },
  ) {
    const priced = await lockAndPrice(context, tx, row);
    checkOrder(context, row, priced, expected);
    return beginAttempt(context, tx, row, priced, { cause: 'shopper', onPage, language: t.locale });
  }

  async function finish(call: OwnerCall, waiting: SubscriptionRow) {
    const { row, url } = await collectPayment(context, waiting);
    return subscriptionResponse(context, call.t, row, url);
  }

  async function orderNow(
    call: OwnerCall,
    { seen, expected }: { seen?: string | null; expected?: number },
  ) {
    let isStale = false;
    const asked = await changeOwn(context, call, async (tx, row) => {
      requireStatus(row, 'active');
      isStale = hasMoved(row, seen);
      if (isStale || row.attempt) return row;
      return order(tx, call, row, { onPage: !row.card, expected });
    });
    if (isStale) return { ...(await subscriptionResponse(context, call.t, asked)), is_stale: true };
    const { row, url } = await collectPayment(context, asked);
    const reason = (await attemptedOrder(db, asked))?.cancelReason;
    if (reason === 'declined')
      throw new Refusal(
        422,
        'payment_declined',
        msg('Your card was declined, and you have not been charged. Please change your card'),
      );
    if (reason !== 'unauthenticated') return subscriptionResponse(context, call.t, row, url);
    // The shopper is here, so the bank can ask them now.
    return finish(
      call,
      await db.transaction(async (tx) => {
        const current = await lockCurrent(context, tx, row.id);
        const isUnchanged =
          current.status === 'active' && !current.attempt && current.period === asked.period;
        return isUnchanged ? order(tx, call, current, { onPage: true, expected }) : current;
      }),
    );
  }

  async function payWhatFailed(call: OwnerCall) {
    const asked = await changeOwn(context, call, async (tx, row) => {
      if (row.attempt) return row;
      if (!row.failure)
        throw new Refusal(409, 'nothing_to_pay', msg('There is nothing to pay at the moment'));
      return order(tx, call, row, { onPage: true });
    });
    return finish(call, asked);
  }

  routes.serve(
    orderSubscriptionNow,
    (call) => {
      const { next_order_on: seen, expected_total: expected } = call.body;
      return limited(call, () => orderNow(call, { seen, expected }));
    },
    { refresh: (on, first, { t }) => replayedResponse(context, on, t, first) },
  );

  routes.serve(paySubscription, (call) => limited(call, () => payWhatFailed(call)));

  routes.serve(changeSubscriptionPayment, async (call) => {
    checkCardOrCash(context, call.body.payment_provider);
    const current = await readOwn(context, call);
    requireStatus(current, 'active', 'paused');
    const back = manageUrl(context, current, call.locale);
    const urls = { success: `${back}?card=saved`, cancel: `${back}?card=unchanged` };
    const page =
      call.body.payment_provider === PROVIDER.cash
        ? null
        : await limited(call, (email) =>
            payments.cards.openPage({ email, locale: call.locale, urls }),
          );
    const changed = await db.transaction(async (tx) => {
      const locked = await lockCurrent(context, tx, current.id);
      requireStatus(locked, 'active', 'paused');
      const row = await withoutAttempt(context, tx, locked);
      if (page) return saveSubscription(tx, row, { cardPageId: page.id });
      await checkCashCeiling(context, tx, row, 'payment_provider');
      return payWith(context, tx, row, null);
    });
    return subscriptionResponse(context, call.t, changed, page?.url);
  });
}
