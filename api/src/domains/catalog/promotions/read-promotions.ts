import { MAX_FIXED_PRICES } from '@afiya/contracts/backoffice/promotion-limits';
import type {
  listPromotions,
  Promotion,
  PromotionDetail,
} from '@afiya/contracts/backoffice/promotions';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { and, count, desc, eq, gt, inArray, isNull, lt, lte, or, sql, type SQL } from 'drizzle-orm';
import type * as z from 'zod/mini';
import type { Db } from '../../../core/database/database';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { brands, categories, products } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import { readRows } from '../products/read-product';
import { summaryOf } from './describe-promotion';
import { promotionPrices, promotions, type PromotionRow } from './promotion-tables';
import { stateAt } from './schedule';

export const endsAfter = (time: Date): SQL | undefined =>
  or(isNull(promotions.endsAt), gt(promotions.endsAt, time));

async function listFinder(db: Db, table: typeof brands | typeof categories, ids: number[]) {
  const rows = await db
    .select({ id: table.id, slug: table.slug, name: table.name })
    .from(table)
    .where(inArray(table.id, [...new Set(ids)]));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (wanted: number[]) => wanted.flatMap((id) => byId.get(id) ?? []);
}

async function viewAll(db: Db, rows: PromotionRow[], now: Date): Promise<Promotion[]> {
  const brandsOf = await listFinder(
    db,
    brands,
    rows.flatMap((row) => row.brandIds),
  );
  const categoriesOf = await listFinder(
    db,
    categories,
    rows.flatMap((row) => row.categoryIds),
  );
  const counts = await db
    .select({ id: promotionPrices.promotionId, prices: count() })
    .from(promotionPrices)
    .where(
      inArray(
        promotionPrices.promotionId,
        rows.map(({ id }) => id),
      ),
    )
    .groupBy(promotionPrices.promotionId);
  return rows.map((row) => {
    const [ownBrands, ownCategories] = [brandsOf(row.brandIds), categoriesOf(row.categoryIds)];
    const priceCount = counts.find(({ id }) => id === row.id)?.prices ?? 0;
    const names = [...ownBrands, ...ownCategories].map(({ name }) => name);
    return {
      id: row.id,
      name: row.name,
      state: stateAt(row, now),
      summary: summaryOf(row, names, priceCount),
      percent_off: row.basisPointsOff === null ? null : row.basisPointsOff / 100,
      buy_one_get_one: row.buyOneGetOne,
      price_count: priceCount,
      whole_shop: row.wholeShop,
      brands: ownBrands.map(({ slug }) => slug),
      categories: ownCategories.map(({ slug }) => slug),
      tags: row.tags,
      product_ids: row.productIds,
      starts_at: row.startsAt.toISOString(),
      ends_at: row.endsAt?.toISOString() ?? null,
      is_imported: row.importKey !== null,
      version: row.version,
    };
  });
}

export async function viewPromotion(
  db: Db,
  row: PromotionRow,
  now: Date,
): Promise<PromotionDetail> {
  const [promotion] = await viewAll(db, [row], now);
  const chosen = await readRows(db, row.productIds);
  const prices = await db
    .select({
      variantId: promotionPrices.variantId,
      price: promotionPrices.price,
      regular: currentVariants.shelfPrice,
      value: currentVariants.value,
      name: products.name,
    })
    .from(promotionPrices)
    .innerJoin(currentVariants, eq(currentVariants.id, promotionPrices.variantId))
    .innerJoin(products, eq(products.id, currentVariants.productId))
    .where(eq(promotionPrices.promotionId, row.id))
    .orderBy(products.name, products.id, currentVariants.position)
    .limit(MAX_FIXED_PRICES);
  return {
    ...(promotion as Promotion),
    product_ids: chosen.map(({ id }) => id),
    products: chosen.map(({ id, name, image_url, status }) => ({
      id,
      name,
      image_url,
      is_live: status === 'live',
    })),
    prices: prices.map(({ variantId, price, regular, name, value }) => ({
      variant_id: variantId,
      name: value ? `${name} (${value})` : name,
      price: fromFils(price),
      regular_price: fromFils(regular),
    })),
  };
}

export async function findPromotions(
  db: Db,
  query: z.output<typeof listPromotions.query>,
  now: Date,
): Promise<{ data: Promotion[]; meta: PageMeta }> {
  const { q, state, from, until } = query;
  const { id, name, startsAt, endsAt } = promotions;
  const states = {
    running: and(lte(startsAt, now), endsAfter(now)),
    scheduled: gt(startsAt, now),
    ended: lte(endsAt, now),
  };
  const where = and(
    everyWord(q, (word) => [contains(name, word)]),
    state && states[state],
    from ? endsAfter(new Date(from)) : undefined,
    until ? lt(startsAt, new Date(until)) : undefined,
  );
  const order =
    from || until
      ? [startsAt]
      : [sql`case when ${states.ended} then ${endsAt} end desc nulls first`, startsAt];
  const { rows, meta } = await pageOf(
    db
      .select()
      .from(promotions)
      .where(where)
      .orderBy(...order, desc(id)),
    await db.$count(promotions, where),
    query,
  );
  return { data: await viewAll(db, rows, now), meta };
}
