import {
  countBatch,
  getBatch,
  listBatches,
  receiveBatch,
  updateBatch,
  writeOffBatch,
  type ManagedBatch,
} from '@afiya/contracts/backoffice/batches';
import { liftRecall } from '@afiya/contracts/backoffice/recalls';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import {
  batchContext,
  followShelfLife,
  lockBatch,
  readNamedBatches,
  readUndatedStock,
  receiveDelivery,
  searchBatches,
  type NamedBatch,
} from '../../catalog';
import { fillBackorders, readHeldUnits, replaceOldUnits } from '../../ordering';
import { serveBatchSheets } from './batch-sheet';
import { atRisk, readFacts, viewBatch } from './batch-view';
import { readExpiry } from './expiry-date';
import { serveRecallCsv } from './recall-csv';

type Answer = { data: ManagedBatch };

const heldByOrders = (held: number): string =>
  `Unsent orders hold ${held} of this batch. Give them other units first`;

const nameOf = ({ data }: Answer): string => `batch ${data.code} of ${data.name}`;

export function serveBatches(core: Core, { settings }: { settings: ShopSettings }): void {
  const { routes, db, clock } = core;
  const shop = { ...core, settings };

  async function requireNamed(on: Db, id: number): Promise<NamedBatch> {
    const [batch] = await readNamedBatches(on, [id]);
    if (!batch) throw notFound('Batch not found');
    return batch;
  }

  /** A write's answer leaves the outlook out, which would keep its variant locked while sales are read. */
  async function answer(tx: Db, id: number): Promise<Answer> {
    const held = await readHeldUnits(tx, id);
    const facts = { today: dubaiDay(clock.now()), held, outlooks: new Map() };
    return { data: viewBatch(await requireNamed(tx, id), facts) };
  }

  const retireBatches = () =>
    db.transaction(async (tx) =>
      followShelfLife(tx, core, (await settings.read(tx)).min_shelf_life_days),
    );
  // Before the first page, so that nothing that grew too old during an outage is shown.
  core.onStart(() => core.changes.settling(retireBatches));
  const sweep = core.jobs.sweep('retire-batches', async () => {
    await core.changes.settling(retireBatches);
    await replaceOldUnits(core);
  });

  routes.serve(listBatches, async ({ query }) => {
    const facts = await readFacts(db, clock.now());
    const { rows, meta } = await searchBatches(db, query, {
      held: [...facts.held.keys()],
      atRisk: atRisk(facts).map(({ batch }) => batch.id),
    });
    return {
      data: rows.map((batch) => viewBatch(batch, facts)),
      meta,
      product: query.product_id ? await readUndatedStock(db, query.product_id) : null,
    };
  });

  routes.serve(getBatch, async ({ params }) => {
    const batch = await requireNamed(db, params.id);
    return { data: viewBatch(batch, await readFacts(db, clock.now(), batch)) };
  });

  routes.serveInTransaction(
    receiveBatch,
    async ({ tx, params, body, identity, logAs }) => {
      const { code, quantity, from_undated: fromUndated } = body;
      const expiresOn = readExpiry(body.expires_on);
      const id = await receiveDelivery(
        tx,
        await batchContext(tx, core, settings, identity),
        { variantId: params.id, code, expiresOn, quantity, fromUndated },
        body.note || undefined,
      );
      const made = await answer(tx, id);
      const what = fromUndated
        ? `Put ${quantity} undated units in`
        : `Received ${quantity} units as`;
      logAs(`${what} ${nameOf(made)}, best before ${formatDate(expiresOn)}`);
      return made;
    },
    {
      async after({ data }) {
        await fillBackorders(core, data.variant_id);
        sweep.runSoon();
        return answer(db, data.id);
      },
    },
  );

  routes.serveInTransaction(updateBatch, async ({ tx, params, body, identity, logAs }) => {
    const { code, expires_on: date, reason = '', markdown_percent: percent } = body;
    const locked = await lockBatch(tx, shop, params.id, identity);
    const before = locked.batch;
    await locked.correct({ code, expiresOn: date && readExpiry(date) }, reason);
    const isCorrected = locked.batch !== before;
    if (percent !== undefined) await locked.markDown(percent);
    const changed = await answer(tx, params.id);
    const done = [
      isCorrected && `Corrected (${reason})`,
      percent !== undefined && (percent ? `Took ${percent}% off` : 'Ended the markdown of'),
    ];
    logAs(`${done.filter(Boolean).join(', ') || 'Changed nothing of'} ${nameOf(changed)}`);
    return changed;
  });

  routes.serveInTransaction(countBatch, async ({ tx, params, body, identity, logAs }) => {
    const locked = await lockBatch(tx, shop, params.id, identity);
    const held = (await readHeldUnits(tx, params.id)).get(params.id) ?? 0;
    const { quantity: counted, quantity_was: seen, reason } = body;
    const inShop = locked.batch.quantity + held;
    if (seen !== undefined && seen !== inShop) {
      const message = `The batch went from ${seen} to ${inShop} while you were counting. Check your figure and save again`;
      throw new Refusal(409, 'stock_changed', message, { quantity: [message] });
    }
    if (counted < held) throw invalidField('quantity', heldByOrders(held), 'held_by_orders');
    await locked.adjust(counted - inShop, 'count', reason);
    const changed = await answer(tx, params.id);
    logAs(`Counted ${nameOf(changed)}: ${inShop} → ${counted}, ${reason}`);
    return changed;
  });

  routes.serveInTransaction(writeOffBatch, async ({ tx, params, body, identity, logAs }) => {
    const locked = await lockBatch(tx, shop, params.id, identity);
    const { quantity: free } = locked.batch;
    if (body.quantity > free) {
      const held = (await readHeldUnits(tx, params.id)).get(params.id);
      throw held
        ? invalidField(
            'quantity',
            `Only ${free} can be written off. ${heldByOrders(held)}`,
            'held_by_orders',
          )
        : invalidField('quantity', `This batch has only ${free} left`);
    }
    await locked.adjust(-body.quantity, 'write_off', body.reason);
    const changed = await answer(tx, params.id);
    logAs(`Wrote off ${body.quantity} units of ${nameOf(changed)}: ${body.reason}`);
    return changed;
  });

  routes.serveInTransaction(liftRecall, async ({ tx, params, identity, logAs }) => {
    await (await lockBatch(tx, shop, params.id, identity)).liftRecall();
    const changed = await answer(tx, params.id);
    logAs(`Lifted the recall of ${nameOf(changed)}`);
    return changed;
  });

  serveBatchSheets(core, { settings, onReceived: sweep.runSoon });
  serveRecallCsv(core);
}
