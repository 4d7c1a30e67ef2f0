import {
  cancelAnySubscription,
  getAnySubscription,
  listAllSubscriptions,
  pauseAnySubscription,
  resumeAnySubscription,
  skipAnySubscription,
} from '@afiya/contracts/backoffice/subscriptions';
import type { Db } from '../../../core/database/database';
import type { LogAs } from '../../../core/http/action-log';
import { lockCurrent } from './renewal-attempts';
import { listForStaff, viewForStaff } from './staff-subscription-view';
import { cancel, pause, resume, skip, type Command } from './subscription-commands';
import type { SubscriptionContext } from './subscription-context';
import {
  cancelledByStaff,
  pausedByStaff,
  resumedByStaff,
  sendSubscriptionEmail,
  skippedByStaff,
  type Email,
} from './subscription-emails';
import { refreshSubscription } from './subscription-ownership';
import { findSubscription, noSuchSubscription } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';

interface Action {
  command: Command;
  email(after: SubscriptionRow, before: SubscriptionRow): Email;
  /** For the action log, before "subscription 12". */
  did: string;
}

export function serveStaffSubscriptions(context: SubscriptionContext): void {
  const { routes, db } = context;

  async function readCurrent({
    params,
    request,
  }: {
    params: { id: number };
    request: { ip: string };
  }) {
    const row = await findSubscription(db, params.id);
    if (!row) throw noSuchSubscription();
    return refreshSubscription(context, row, request.ip);
  }

  async function act(
    { tx, params: { id }, logAs }: { tx: Db; params: { id: number }; logAs: LogAs },
    { command, email, did }: Action,
  ) {
    const before = await lockCurrent(context, tx, id);
    const after = await command(context, tx, before);
    if (after) await sendSubscriptionEmail(context, tx, after, email(after, before));
    logAs(
      after
        ? `${did} subscription ${id}`
        : `Left subscription ${id} as it was, since it had changed meanwhile`,
    );
    return { data: await viewForStaff(context, tx, after ?? before), is_stale: !after };
  }

  routes.serve(listAllSubscriptions, ({ query }) => listForStaff(context, query));
  routes.serve(getAnySubscription, async (call) => ({
    data: await viewForStaff(context, db, await readCurrent(call)),
  }));

  const options = { before: readCurrent };
  routes.serveInTransaction(
    skipAnySubscription,
    (call) =>
      act(call, {
        command: skip(call.body.next_order_on),
        email: skippedByStaff,
        did: 'Skipped an order of',
      }),
    options,
  );
  routes.serveInTransaction(
    pauseAnySubscription,
    (call) => act(call, { command: pause, email: () => pausedByStaff, did: 'Paused' }),
    options,
  );
  routes.serveInTransaction(
    resumeAnySubscription,
    (call) => act(call, { command: resume, email: resumedByStaff, did: 'Resumed' }),
    options,
  );
  routes.serveInTransaction(
    cancelAnySubscription,
    (call) => act(call, { command: cancel, email: () => cancelledByStaff, did: 'Cancelled' }),
    options,
  );
}
