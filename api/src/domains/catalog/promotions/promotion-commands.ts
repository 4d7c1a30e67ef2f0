import { MAX_OPEN_PROMOTIONS } from '@afiya/contracts/backoffice/promotion-limits';
import type { PromotionTerms } from '@afiya/contracts/backoffice/promotions';
import { and, eq, isNull } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { notFound, Refusal } from '../../../core/http/refusal';
import { insertRows } from '../saving/bulk-rows';
import { lockCatalog } from '../saving/save-products';
import { checkTerms } from './check-terms';
import { announcePromotions } from './promotion-changes';
import { promotionPrices, promotions, type PromotionRow } from './promotion-tables';
import { endsAfter } from './read-promotions';
import { stateAt } from './schedule';

type Context = Pick<Core, 'changes' | 'clock'>;
type Input = PromotionTerms & { name: string; version?: number };

export async function requirePromotion(db: Db, id: number): Promise<PromotionRow> {
  const [row] = await db.select().from(promotions).where(eq(promotions.id, id));
  if (!row) throw notFound('This promotion has been deleted');
  return row;
}

/** The catalogue's lock also keeps a merge from taking away a brand that is being named. */
async function beginChange(tx: Db, { changes }: Context): Promise<void> {
  await lockCatalog(tx);
  await announcePromotions(tx, changes);
}

async function writePrices(tx: Db, promotionId: number, prices?: Map<number, number>) {
  if (!prices) return;
  await tx.delete(promotionPrices).where(eq(promotionPrices.promotionId, promotionId));
  const rows = [...prices].map(([variantId, price]) => ({ promotionId, variantId, price }));
  await insertRows(tx, promotionPrices, rows);
}

async function rewrite(tx: Db, stored: PromotionRow, changes: Partial<PromotionRow>) {
  const next = { ...changes, version: stored.version + 1 };
  await tx.update(promotions).set(next).where(eq(promotions.id, stored.id));
  return { ...stored, ...next };
}

export async function addPromotion(tx: Db, context: Context, input: Input): Promise<PromotionRow> {
  await beginChange(tx, context);
  const now = context.clock.now();
  const { prices, ...terms } = await checkTerms(tx, input, now);
  const open = await tx.$count(promotions, and(endsAfter(now), isNull(promotions.importKey)));
  if (open >= MAX_OPEN_PROMOTIONS)
    throw new Refusal(
      409,
      'too_many_promotions',
      `At most ${MAX_OPEN_PROMOTIONS} promotions can be running or scheduled. End or delete one first`,
    );
  const [row] = (await tx
    .insert(promotions)
    .values({ ...terms, name: input.name })
    .returning()) as [PromotionRow];
  await writePrices(tx, row.id, prices);
  return row;
}

export async function replacePromotion(
  tx: Db,
  context: Context,
  id: number,
  input: Input,
): Promise<PromotionRow> {
  await beginChange(tx, context);
  const stored = await requirePromotion(tx, id);
  if ((input.version ?? stored.version) !== stored.version)
    throw new Refusal(409, 'changed_meanwhile', 'Somebody else has changed this promotion');
  const { prices, ...terms } = await checkTerms(tx, input, context.clock.now(), stored);
  await writePrices(tx, id, prices);
  // With other terms it is the merchant's own, and no import may add prices to it.
  const importKey = terms.basisPointsOff || terms.buyOneGetOne ? null : stored.importKey;
  return rewrite(tx, stored, { ...terms, name: input.name, importKey });
}

/** Ending one that has ended changes nothing. */
export async function endNow(tx: Db, context: Context, id: number): Promise<PromotionRow> {
  await beginChange(tx, context);
  const [stored, now] = [await requirePromotion(tx, id), context.clock.now()];
  const state = stateAt(stored, now);
  if (state === 'scheduled')
    throw new Refusal(
      409,
      'promotion_not_started',
      `${stored.name} has not started. Delete it instead`,
    );
  return state === 'ended' ? stored : rewrite(tx, stored, { endsAt: now });
}

export async function removePromotion(tx: Db, context: Context, id: number): Promise<PromotionRow> {
  await beginChange(tx, context);
  const stored = await requirePromotion(tx, id);
  const state = stateAt(stored, context.clock.now());
  if (state !== 'scheduled')
    throw new Refusal(
      409,
      'promotion_has_run',
      `${stored.name} has ${state === 'ended' ? 'run' : 'started'}, and orders may name it, so it is kept${state === 'ended' ? '' : '. End it instead'}`,
    );
  await tx.delete(promotions).where(eq(promotions.id, id));
  return stored;
}
