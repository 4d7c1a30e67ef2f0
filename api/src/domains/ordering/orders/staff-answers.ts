import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { Db } from '../../../core/database/database';
import { hasRole, type Identity } from '../../../core/http/access';
import { hasBatchChoice } from '../batches/batch-orders';
import { isCashBlocked } from '../cash/cash-blocks';
import { readRefusals } from '../cash/earlier-refusals';
import { requireOrder } from './order-store';
import type { OrderRow } from './order-tables';
import { withoutToken } from './order-view';
import type { ViewManaged } from './staff-order-view';

/** An order's links hold the shopper's token, with which one who may only read or pack could cancel. */
export function forReader(order: ManagedOrder, who: Identity | null): ManagedOrder {
  const mayCancel =
    who?.kind === 'key' ? who.scopes.includes('orders:write') : hasRole(who, 'manager');
  return mayCancel ? order : withoutToken(order);
}

type Answer = { data: ManagedOrder };

export interface StaffAnswers {
  /** One order, with what is known of its buyer. */
  answer(db: Db, order: OrderRow, who: Identity | null): Promise<Answer>;
  /** For a repeated write: the order as it is now. */
  refresh(tx: Db, first: Answer, call: { identity: Identity | null }): Promise<Answer>;
}

export function createStaffAnswers(viewManaged: ViewManaged): StaffAnswers {
  const answer: StaffAnswers['answer'] = async (db, order, who) => {
    const seen = (await viewManaged(db, [order]))[0] as ManagedOrder;
    const buyer = { email: order.email, phone: order.phoneNumber };
    const handling = {
      ...seen.handling,
      refusals: await readRefusals(db, buyer, order.id),
      is_cash_blocked: await isCashBlocked(db, buyer),
      has_batch_choice: await hasBatchChoice(db, order),
    };
    return { data: forReader({ ...seen, handling }, who) };
  };
  return {
    answer,
    refresh: async (tx, { data }, { identity }) =>
      answer(tx, await requireOrder(tx, data.reference_number), identity),
  };
}
