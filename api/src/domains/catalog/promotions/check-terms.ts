import type { PromotionTerms } from '@afiya/contracts/backoffice/promotions';

import { tagSlug } from '@afiya/contracts/catalog/paths';
import { toFils } from '@afiya/contracts/common/amounts';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { formatMoment } from '../../../core/dubai-time';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';

import { currentVariants } from '../current-variants';
import { resolveScope } from '../taxonomy/product-scope';
import type { PromotionRow } from './promotion-tables';
import { stateAt } from './schedule';

export type Terms = Omit<PromotionRow, 'id' | 'name' | 'importKey' | 'version'> & {
  /** Undefined where the stored ones stay. */
  prices?: Map<number, number>;
};

const SCOPES = ['brands', 'categories', 'tags', 'product_ids'] as const;
const NO_SCOPE = { wholeShop: false, brandIds: [], categoryIds: [], productIds: [], tags: [] };

const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

function periodOf(given: PromotionTerms, now: Date, stored?: PromotionRow) {
  const startsAt = new Date(given.starts_at);
  const endsAt = given.ends_at === null ? null : new Date(given.ends_at);
  const state = stored && stateAt(stored, now);
  if (state === 'ended')
    throw new Refusal(409, 'promotion_ended', 'This promotion has ended. Copy it to run it again');
  if (stored && state === 'running' && startsAt.getTime() !== stored.startsAt.getTime())
    throw invalidField(
      'starts_at',
      `It has been running since ${formatMoment(stored.startsAt)}, so its start cannot change`,
    );
  if (!endsAt && stored?.endsAt !== null) throw invalidField('ends_at', 'Say when it ends');
  if (endsAt && endsAt <= startsAt)
    throw invalidField('ends_at', 'The end must come after the start');
  if (endsAt && endsAt <= now)
    throw invalidField('ends_at', `That time has passed: it is now ${formatMoment(now)} in Dubai`);
  return { startsAt, endsAt };
}

async function scopeOf(db: Db, given: PromotionTerms) {
  const stated = SCOPES.filter((key) => given[key]);
  // An empty list is a choice that was not made, and must not put the whole shop on sale.
  if (stated[0] && stated.every((key) => given[key]?.length === 0))
    throw invalidField(stated[0], 'Choose at least one brand, category, tag or product');
  const wordless = given.tags?.find((tag) => !tagSlug(tag));
  if (wordless) throw invalidField('tags', `“${wordless}” needs a letter or a digit to be a tag`);
  return {
    wholeShop: stated.length === 0,
    ...(await resolveScope(db, given)),
    tags: distinct((given.tags ?? []).map(tagSlug)),
  };
}

async function pricesOf(db: Db, given: NonNullable<PromotionTerms['prices']>) {
  if (given.length === 0) throw invalidField('prices', 'Choose a product, and give it a price');
  const rows = await db
    .select({ id: currentVariants.id, regular: currentVariants.shelfPrice })
    .from(currentVariants)
    .where(
      inArray(
        currentVariants.id,
        given.map((each) => each.variant_id),
      ),
    );
  const prices = new Map<number, number>();
  given.forEach(({ variant_id: id, price }, at) => {
    const regular = rows.find((row) => row.id === id)?.regular;
    if (regular === undefined)
      throw invalidField(`prices.${at}.variant_id`, `There is no variant with the id ${id}`);
    if (prices.has(id)) throw invalidField(`prices.${at}.variant_id`, 'This variant is here twice');
    if (toFils(price) >= regular)
      throw invalidField(`prices.${at}.price`, `A fixed price must be below ${formatAed(regular)}`);
    prices.set(id, toFils(price));
  });
  return prices;
}

/** The terms as they are stored, or a refusal at the field that makes them impossible. */
export async function checkTerms(
  db: Db,
  given: PromotionTerms,
  now: Date,
  stored?: PromotionRow,
): Promise<Terms> {
  const { percent_off: percent, buy_one_get_one: buyOneGetOne = false } = given;
  const period = periodOf(given, now, stored);
  const kinds = [percent, buyOneGetOne, given.prices?.length].filter(Boolean).length;
  const hadPrices = stored?.basisPointsOff === null && !stored.buyOneGetOne;
  if (kinds > 1 || (kinds === 0 && !given.prices && !hadPrices))
    throw invalidField('percent_off', 'Give one of a percentage, Buy 1 Get 1 and fixed prices');
  const reward = { basisPointsOff: percent ? Math.round(percent * 100) : null, buyOneGetOne };
  if (percent || buyOneGetOne)
    return { ...period, ...reward, ...(await scopeOf(db, given)), prices: new Map() };

  const needless = SCOPES.find((key) => given[key]?.length);
  if (needless) throw invalidField(needless, 'Fixed prices name their variants, so leave this out');
  const prices = given.prices && (await pricesOf(db, given.prices));
  return { ...period, ...reward, ...NO_SCOPE, prices };
}
