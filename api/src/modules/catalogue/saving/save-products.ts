import { setImmediate as breathe } from 'node:timers/promises';
import { inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../database/database';
import { productCategories, products, variants } from '../tables';
import { ensureCollections } from './collections';
import type { ProductInput, SavedProduct, SaveResult } from './product-input';
import { loadStored, planProduct, type ProductPlan } from './product-plan';
import { applyEdits, batchesOf, differences, isEmpty, type Edit } from './rows';
import { slugMaker } from './slugs';

export interface SaveOptions {
  now: Date;
  /** For a new product that names no brand. */
  defaultBrand: string;
}

type ProductRow = typeof products.$inferSelect;

/**
 * Creates or updates products by source key, and says what became of each, in the order given.
 * Call it in a transaction, and announce the change there.
 */
export async function saveProducts(
  tx: Db,
  inputs: ProductInput[],
  options: SaveOptions,
): Promise<SaveResult[]> {
  // Slugs are chosen from what was read, so two writers must take turns.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('save-products'))`);
  const taken = await tx.select({ slug: products.slug }).from(products);
  // `/api/product/products` is the list.
  const slugFor = slugMaker(['products', ...taken.map(({ slug }) => slug)], 'product');

  const results: SaveResult[] = [];
  for (const batch of batchesOf(inputs)) {
    const stored = await loadStored(tx, batch);
    const plans = batch.map((input) => planProduct(input, stored.get(input.sourceKey)));
    const saved = await write(
      tx,
      plans.filter((plan) => 'input' in plan),
      slugFor,
      options,
    );
    results.push(...plans.map((plan) => ('input' in plan ? required(saved.get(plan)) : plan)));
    await breathe();
  }
  return results;
}

function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A row that was just written is missing');
  return value;
}

async function write(
  tx: Db,
  plans: ProductPlan[],
  slugFor: (text: string) => string,
  { now, defaultBrand }: SaveOptions,
): Promise<Map<ProductPlan, SavedProduct>> {
  const brandOf = ({ input, stored }: ProductPlan) =>
    input.brand || (stored ? undefined : defaultBrand);
  const named = (names: (string | undefined)[]) =>
    names.flatMap((name) => (name ? [{ name }] : []));
  const brandId = await ensureCollections(tx, 'brand', named(plans.map(brandOf)));
  const categoryId = await ensureCollections(
    tx,
    'category',
    named(plans.flatMap(({ input }) => input.categories)),
  );

  const fresh: (typeof products.$inferInsert)[] = [];
  const edits: Edit<ProductRow>[] = [];
  const relinked = new Map<ProductPlan, number[]>();
  const changed = new Set<ProductPlan>();
  for (const plan of plans) {
    const {
      slug,
      brand,
      categories,
      variants: variantInputs,
      createdAt = now,
      ...stated
    } = plan.input;
    const brandName = brandOf(plan);
    const fields = { ...stated, brandId: brandName ? brandId(brandName) : undefined };
    const categoryIds = categories && [...new Set(categories.map(categoryId))];
    if (categoryIds && categoryIds.join() !== plan.stored?.categoryIds.join())
      relinked.set(plan, categoryIds);
    if (!plan.stored) {
      const name = required(fields.name);
      fresh.push({
        ...fields,
        name,
        brandId: required(fields.brandId),
        slug: slugFor(slug || name),
        createdAt,
        updatedAt: now,
      });
      continue;
    }
    const changes = differences<ProductRow>(plan.stored.row, fields);
    const variantsChange = plan.variants.steps.some(
      (step) => 'added' in step || !isEmpty(step.changes),
    );
    if (isEmpty(changes) && !variantsChange && !relinked.has(plan)) continue;
    changed.add(plan);
    edits.push({ stored: plan.stored.row, changes: { ...changes, updatedAt: now } });
  }

  await applyEdits(tx, products, edits);
  const added =
    fresh.length === 0
      ? []
      : await tx
          .insert(products)
          .values(fresh)
          .returning({ id: products.id, key: products.sourceKey });
  const addedIds = new Map(added.map(({ id, key }) => [key, id]));
  const idOf = ({ input, stored }: ProductPlan) =>
    stored?.row.id ?? required(addedIds.get(input.sourceKey));

  await linkCategories(
    tx,
    [...relinked].map(([plan, ids]) => [idOf(plan), ids]),
  );
  const variantIdsOf = await writeVariants(tx, plans, idOf);
  return new Map(
    plans.map((plan) => [
      plan,
      {
        outcome: !plan.stored ? 'created' : changed.has(plan) ? 'updated' : 'unchanged',
        id: idOf(plan),
        variantIds: variantIdsOf(plan),
        variantCount: plan.variants.count,
        notes: plan.variants.notes,
      },
    ]),
  );
}

async function linkCategories(
  tx: Db,
  wanted: [productId: number, categoryIds: number[]][],
): Promise<void> {
  await tx.delete(productCategories).where(
    inArray(
      productCategories.productId,
      wanted.map(([id]) => id),
    ),
  );
  const links = wanted.flatMap(([productId, ids]) =>
    ids.map((categoryId, position) => ({ productId, categoryId, position })),
  );
  for (const batch of batchesOf(links)) await tx.insert(productCategories).values(batch);
}

async function writeVariants(
  tx: Db,
  plans: ProductPlan[],
  idOf: (plan: ProductPlan) => number,
): Promise<(plan: ProductPlan) => number[]> {
  await applyEdits(
    tx,
    variants,
    plans.flatMap((plan) => plan.variants.steps.filter((step) => 'stored' in step)),
  );
  const fresh = plans.flatMap((plan) =>
    plan.variants.steps.flatMap((step) =>
      'added' in step ? [{ ...step.added, productId: idOf(plan) }] : [],
    ),
  );
  const ids = new Map<string, number>();
  for (const batch of batchesOf(fresh)) {
    const added = await tx
      .insert(variants)
      .values(batch)
      .returning({ id: variants.id, productId: variants.productId, slug: variants.slug });
    for (const { id, productId, slug } of added) ids.set(`${productId}/${slug}`, id);
  }
  return (plan) =>
    plan.variants.steps.map((step) =>
      'stored' in step ? step.stored.id : required(ids.get(`${idOf(plan)}/${step.added.slug}`)),
    );
}
