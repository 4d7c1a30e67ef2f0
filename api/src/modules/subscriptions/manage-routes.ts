import {
  cancelSubscription,
  changeSubscription,
  getSubscription,
  listSubscriptions,
  pauseSubscription,
  resumeSubscription,
  skipSubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { invalidField } from '../../http/refusal';
import { dropAttempt, nextPeriod, NO_FAILURES } from './attempts';
import { checkDelivery, hasMoved, requireStatus } from './checks';
import type { Context } from './context';
import { end } from './ending';
import { cancelled, write } from './letters';
import { answer, changeOwn, readOwn, refresh, withoutAttempt, type OwnerCall } from './owner';
import { chooseItems } from './pricing';
import { chooseRecipient } from './recipient';
import { addDays, startingOn } from './schedule';
import { save, subscriptionsOf } from './store';
import { viewSubscription } from './view';

export function serveManaging(context: Context): void {
  const { routes, db, today } = context;
  const act = async (call: OwnerCall, change: Parameters<typeof changeOwn>[2]) =>
    answer(context, await changeOwn(context, call, change));

  function moveTo(day: string) {
    if (day <= today() || day > addDays(today(), 366))
      throw invalidField('next_order_on', 'Please choose a day from tomorrow to a year ahead');
    return { ...startingOn(day), ...NO_FAILURES };
  }

  routes.serve(listSubscriptions, async ({ customerId, request }) => {
    for (const row of await subscriptionsOf(db, customerId))
      await refresh(context, row, request.ip);
    const data = [];
    for (const row of await subscriptionsOf(db, customerId))
      data.push(await viewSubscription(context, row, { withOrders: false }));
    return { data };
  });

  routes.serve(getSubscription, async (call) => answer(context, await readOwn(context, call)));

  routes.serve(changeSubscription, (call) =>
    act(call, async (tx, current) => {
      requireStatus(current, 'active', 'paused');
      const row = await withoutAttempt(context, tx, current);
      const { next_order_on: day, items, customer, ...body } = call.body;
      return save(tx, row, {
        ...checkDelivery(body.delivery_method ?? row.deliveryMethod, body.address ?? row.address),
        // The same day again must not turn "the 31st" into "the 28th".
        ...(day && day !== row.dueOn && moveTo(day)),
        ...(items && { items: await chooseItems(tx, items, row.items) }),
        ...(customer !== undefined && {
          recipient: await chooseRecipient(tx, row.customerId, customer),
        }),
        intervalMonths: body.interval_months ?? row.intervalMonths,
      });
    }),
  );

  routes.serve(skipSubscription, async (call) => {
    let isStale = false;
    const skipped = await act(call, async (tx, current) => {
      requireStatus(current, 'active');
      isStale = hasMoved(current, call.body.next_order_on);
      if (isStale) return current;
      const row = await withoutAttempt(context, tx, current);
      return save(tx, row, nextPeriod(row, today()));
    });
    return { ...skipped, is_stale: isStale };
  });

  routes.serve(pauseSubscription, (call) =>
    act(call, async (tx, row) => {
      requireStatus(row, 'active', 'paused');
      if (row.status === 'paused') return row;
      return save(tx, await dropAttempt(context, tx, row), { ...NO_FAILURES, status: 'paused' });
    }),
  );

  routes.serve(resumeSubscription, (call) =>
    act(call, async (tx, current) => {
      requireStatus(current, 'active', 'paused');
      if (current.status === 'active') return current;
      const row = await withoutAttempt(context, tx, current);
      const dates = row.dueOn > today() ? NO_FAILURES : nextPeriod(row, today());
      return save(tx, row, { ...dates, status: 'active' });
    }),
  );

  routes.serve(cancelSubscription, (call) =>
    act(call, async (tx, current) => {
      if (current.status === 'cancelled') return current;
      const row = await end(context, tx, current);
      if (row.period > 0) await write(context, tx, row, cancelled);
      return row;
    }),
  );
}
