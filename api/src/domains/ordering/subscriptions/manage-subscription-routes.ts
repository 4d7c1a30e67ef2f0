import {
  cancelSubscription,
  changeSubscription,
  getSubscription,
  listSubscriptions,
  pauseSubscription,
  resumeSubscription,
  skipSubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import { invalidField } from '../../../core/http/refusal';
import { withEmirateKey } from '../../../core/language/emirate-names';
import { refuseObstacle } from '../delivery/delivery-refusals';
import { lockCurrent, NO_FAILURES } from './renewal-attempts';
import { addDays, startingOn } from './renewal-schedule';
import { cancel, pause, resume, skip } from './subscription-commands';
import type { SubscriptionContext } from './subscription-context';
import { cancelled, sendSubscriptionEmail } from './subscription-emails';
import {
  changeOwn,
  readOwn,
  refreshSubscription,
  replayedResponse,
  subscriptionResponse,
  subscriptionResponseIn,
  withoutAttempt,
  type OwnerCall,
} from './subscription-ownership';
import { chooseItems } from './subscription-pricing';
import { chooseRecipient } from './subscription-recipient';
import {
  findSubscription,
  noSuchSubscription,
  saveSubscription,
  subscriptionsOf,
} from './subscription-store';
import {
  checkCashCeiling,
  checkDelivery,
  requireStatus,
  whyUndeliverable,
} from './subscription-validation';
import { viewSubscription } from './subscription-view';

export function serveSubscriptionManagement(context: SubscriptionContext): void {
  const { routes, db, today } = context;
  const act = async (call: OwnerCall, change: Parameters<typeof changeOwn>[2]) =>
    subscriptionResponse(context, call.t, await changeOwn(context, call, change));

  function moveTo(day: string) {
    if (day <= today() || day > addDays(today(), 366))
      throw invalidField('next_order_on', msg('Please choose a day from tomorrow to a year ahead'));
    return { ...startingOn(day), ...NO_FAILURES };
  }

  routes.serve(listSubscriptions, async ({ customerId, request, t }) => {
    for (const row of await subscriptionsOf(db, customerId))
      await refreshSubscription(context, row, request.ip);
    const data = [];
    for (const row of await subscriptionsOf(db, customerId))
      data.push(await viewSubscription(context, t, row, { withOrders: false }));
    return { data };
  });

  routes.serve(getSubscription, async (call) =>
    subscriptionResponse(context, call.t, await readOwn(context, call)),
  );

  routes.serve(
    changeSubscription,
    (call) =>
      act(call, async (tx, current) => {
        requireStatus(current, 'active', 'paused');
        const row = await withoutAttempt(context, tx, current);
        const { next_order_on: day, items, customer, ...body } = call.body;
        const changed = await saveSubscription(tx, row, {
          ...checkDelivery(body.delivery_method ?? row.deliveryMethod, body.address ?? row.address),
          // The same day again must not turn "the 31st" into "the 28th".
          ...(day && day !== row.dueOn && moveTo(day)),
          ...(items && { items: await chooseItems(context, tx, items, row.items) }),
          ...(customer !== undefined && {
            recipient: await chooseRecipient(context, tx, row.customerId, customer),
          }),
          intervalMonths: body.interval_months ?? row.intervalMonths,
        });
        const isRerouted = Boolean(body.delivery_method ?? body.address);
        if (isRerouted) refuseObstacle(await whyUndeliverable(context, tx, changed));
        const isMoved =
          changed.deliveryMethod !== row.deliveryMethod ||
          changed.address?.emirate !== row.address?.emirate;
        const isRepricedCash = changed.provider === PROVIDER.cash && Boolean(items ?? isMoved);
        if (isRepricedCash)
          await checkCashCeiling(context, tx, changed, items ? 'items' : 'delivery_method');
        // The order that the ceiling or the delivery rules held back may go now.
        const isMended = changed.failure === 'no_delivery' ? isRerouted : isRepricedCash;
        return isMended && changed.failure && changed.status === 'active'
          ? saveSubscription(tx, changed, NO_FAILURES)
          : changed;
      }),
    { normalise: withEmirateKey },
  );

  routes.serveInTransaction(
    skipSubscription,
    async ({ tx, params, body, customerId, t }) => {
      if ((await findSubscription(tx, params.id))?.customerId !== customerId)
        throw noSuchSubscription();
      const current = await lockCurrent(context, tx, params.id);
      const skipped = await skip(body.next_order_on)(context, tx, current);
      const answer = await subscriptionResponseIn(context, tx, t, skipped ?? current);
      return { ...answer, is_stale: !skipped };
    },
    {
      before: (call) => readOwn(context, call),
      refresh: (tx, first, { t }) => replayedResponse(context, tx, t, first),
    },
  );

  routes.serve(pauseSubscription, (call) =>
    act(call, async (tx, row) => (await pause(context, tx, row)) ?? row),
  );

  routes.serve(resumeSubscription, (call) =>
    act(call, async (tx, row) => (await resume(context, tx, row)) ?? row),
  );

  routes.serve(cancelSubscription, (call) =>
    act(call, async (tx, current) => {
      const row = await cancel(context, tx, current);
      if (row && row.period > 0) await sendSubscriptionEmail(context, tx, row, cancelled);
      return row ?? current;
    }),
  );
}
