import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products, variants } from '../catalog-tables';
import { groupBy } from '../saving/batching';
import { hasSku } from '../saving/sku-case';
import { readOffers, type Offer } from './offers';

/** How another shop's order names a line. */
export interface LineName {
  sku: string;
  /** The product's name, and after " - " the variant's. */
  name: string;
}

const nameCandidates = (name: string): string[] =>
  name.split(' - ').map((_, at, parts) =>
    parts
      .slice(0, at + 1)
      .join(' - ')
      .toLowerCase(),
  );

/** The variant on sale that each line means: by its SKU, or else by its name. One that is not certain has none. */
export async function findLabels(
  db: Db,
  lines: LineName[],
  now: Date,
): Promise<(Offer | undefined)[]> {
  if (lines.length === 0) return [];
  const rows = db
    .select({ id: variants.id, sku: variants.sku, value: variants.value, name: products.name })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId));
  const names = [...new Set(lines.flatMap(({ name }) => nameCandidates(name)))];
  const found = await rows.where(
    and(
      eq(products.status, 'live'),
      or(
        hasSku(lines.map(({ sku }) => sku).filter(Boolean)),
        inArray(sql`lower(${products.name})`, names),
      ),
    ),
  );
  const bySku = groupBy(found, ({ sku }) => sku.toLowerCase());
  const byName = groupBy(found, ({ name, value }) =>
    (value ? `${name} - ${value}` : name).toLowerCase(),
  );

  const ids = lines.map(({ sku, name }) => {
    const [ofSku = [], ofName = []] = [
      sku ? bySku.get(sku.toLowerCase()) : [],
      byName.get(name.toLowerCase()),
    ];
    const certain = [
      ofSku,
      ofSku.filter((each) => ofName.includes(each)),
      ofSku.length > 0 ? [] : ofName,
    ].find(({ length }) => length === 1);
    return certain?.[0]?.id;
  });
  const offers = await readOffers(db, [...new Set(ids.flatMap((id) => id ?? []))], now);
  return ids.map((id) => (id === undefined ? undefined : offers.get(id)));
}
