import {
  getBatchChoices,
  setOrderBatches,
  type BatchChoice,
} from '@afiya/contracts/backoffice/order-batches';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { actorName } from '../../../core/http/access';
import { invalidField, Refusal } from '../../../core/http/refusal';
import {
  nameOf,
  readBatches,
  readSources,
  stateOf,
  unitsInShares,
  unitsOfShare,
  type Share,
} from '../../catalog';
import { isInShop, lineIdOf, unitsOf } from '../orders/line-units';
import { requireLine, withVariantIds } from '../orders/named-lines';
import { lockOwnSale } from '../orders/order-store';
import type { OrderLine, OrderRow } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import { statusInWords } from '../orders/status-words';
import { lockGoods } from './batch-orders';
import { exchangeUnits } from './exchange-units';
import { sharesOf } from './line-batches';

async function lockUnsent(tx: Db, reference: string): Promise<OrderRow> {
  const order = await lockOwnSale(tx, reference);
  if (!isInShop(order))
    throw new Refusal(
      409,
      'invalid_transition',
      `This order is ${statusInWords(order.status)}, so its batches can no longer be changed`,
    );
  await lockGoods(tx, order);
  return order;
}

/** The first to expire first, and the undated stock last. */
async function readChoices(
  tx: Db,
  core: Core,
  order: OrderRow,
  line: OrderLine,
): Promise<BatchChoice[]> {
  const [had, free] = [sharesOf(order, line), await readSources(tx, core, line.variantId)];
  const batches = await readBatches(
    tx,
    [...had, ...free].flatMap(({ id }) => id ?? []),
  );
  const today = dubaiDay(core.clock.now());
  return [...batches.values(), null].map((batch) => {
    const id = batch?.id ?? null;
    const quantity = unitsOfShare(had, id);
    const isOnSale = !batch || stateOf(batch, today) === 'on_sale';
    const most = isOnSale ? quantity + Math.max(0, unitsOfShare(free, id)) : 0;
    return {
      batch_id: id,
      code: batch?.code ?? null,
      expires_on: batch?.expiresOn ?? null,
      quantity,
      most: Math.min(most, unitsOf(order, line).held),
    };
  });
}

function refuseImpossible(
  order: OrderRow,
  line: OrderLine,
  wanted: Share[],
  choices: BatchChoice[],
): void {
  const [name, { held }] = [nameOf(line), unitsOf(order, line)];
  const refuse = (message: string) => invalidField('lines', message);
  if (new Set(wanted.map(({ id }) => id)).size < wanted.length)
    throw refuse(`A batch of ${name} is named twice`);
  if (unitsInShares(wanted) !== held)
    throw refuse(`The order has ${held} of ${name}, and these add up to ${unitsInShares(wanted)}`);
  for (const { id, quantity } of wanted) {
    const choice = choices.find(({ batch_id }) => batch_id === id);
    if (!choice) throw refuse(`That is no batch of ${name} that is on sale and has units free`);
    // A held line may be put right in steps, so what it has already is not refused.
    if (quantity <= Math.max(choice.most, choice.quantity)) continue;
    const which = choice.code === null ? 'The undated stock' : `Batch ${choice.code}`;
    throw refuse(`${which} of ${name} has only ${choice.most} for this order`);
  }
}

export function serveOrderBatches(core: Core, { orders }: { orders: Orders }): void {
  const { routes, db } = core;

  routes.serve(getBatchChoices, ({ params }) =>
    db.transaction(async (tx) => {
      const order = await lockUnsent(tx, params.reference);
      const data = [];
      for (const [at, line] of order.lines.entries()) {
        const all = await readChoices(tx, core, order, line);
        const choices = all.filter(({ quantity, most }) => quantity + most > 0);
        if (choices.some(({ batch_id }) => batch_id !== null))
          data.push({ line_id: lineIdOf(line, at), choices });
      }
      return { data };
    }),
  );

  routes.serveInTransaction(
    setOrderBatches,
    async ({ tx, params, body, identity, logAs }) => {
      let order = await lockUnsent(tx, params.reference);
      for (const { variantId, batches } of withVariantIds(order, body.lines)) {
        const line = requireLine(order, variantId);
        const wanted = batches
          .map(({ batch_id: id, quantity }) => ({ id, quantity }))
          .filter(({ quantity }) => quantity > 0);
        refuseImpossible(order, line, wanted, await readChoices(tx, core, order, line));
        order = await exchangeUnits(tx, core, order, { line, wanted }, actorName(identity));
      }
      logAs(`Recorded the batches of order ${order.reference}`);
      return orders.answer(tx, order, identity);
    },
    { refresh: orders.refresh },
  );
}
