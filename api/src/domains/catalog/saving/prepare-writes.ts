import type { Db } from '../../../core/database/database';
import { products, variants } from '../catalog-tables';
import { isNewSale } from '../promotions/imported-sales';
import { noWrites, type Writes } from './apply-writes';
import { differences, isEmpty } from './batching';
import type { NameAllocator } from './name-allocation';
import type { RefusedProduct, SavedProduct, SaveResult } from './product-input';
import type { ProductPlan } from './product-plan';

export interface SaveOptions {
  now: Date;
  /** For a new product that names no brand. */
  defaultBrand: string;
}

export interface PreparedWrites {
  /** In the order of the plans. */
  results: SaveResult[];
  /** The rows of new products. */
  additions: Writes;
  /** What changes in stored products. */
  edits: Writes;
}

function take<Value>(values: Value[]): Value {
  const value = values.shift();
  if (value === undefined) throw new Error('Too few ids or slugs were asked for');
  return value;
}

/** Turns plans into rows. It writes nothing but the brands and categories that `naming` adds. */
export async function prepareWrites(
  tx: Db,
  all: (ProductPlan | RefusedProduct)[],
  naming: NameAllocator,
  { now, defaultBrand }: SaveOptions,
): Promise<PreparedWrites> {
  const plans = all.filter((plan) => 'input' in plan);
  const brandOf = ({ input, stored }: ProductPlan) => input.brand || (stored ? '' : defaultBrand);
  const brandId = await naming.collections(tx, 'brand', plans.map(brandOf).filter(Boolean));
  const categoryNames = plans.flatMap(({ input }) => input.categories ?? []);
  const categoryId = await naming.collections(tx, 'category', categoryNames);
  const slugTexts = plans.flatMap(({ input, stored }) =>
    stored ? [] : [input.slug || input.name || ''],
  );
  const slugs = await naming.slugs(tx, slugTexts);
  const productIds = await naming.ids(tx, products, slugTexts.length);
  const newSteps = plans.flatMap((plan) => plan.variants.steps.filter((step) => 'added' in step));
  const variantIds = await naming.ids(tx, variants, newSteps.length);
  const [additions, edits] = [noWrites(), noWrites()];

  function prepare(plan: ProductPlan): SavedProduct {
    const { stored, input } = plan;
    const { slug, sourceKey, brand, categories, variants: _, createdAt = now, ...stated } = input;
    const fields = { ...stated, brandId: brandOf(plan) ? brandId(brandOf(plan)) : undefined };
    // An older export names the shop as the brand of what has none, and reading that back changes nothing.
    const isRebranded = fields.brandId !== undefined && fields.brandId !== stored?.row.brandId;
    if (isRebranded) Object.assign(fields, { isUnbranded: !brand });
    const writes = stored ? edits : additions;
    const id = stored?.row.id ?? take(productIds);
    let isChanged = false;

    const ownVariantIds = plan.variants.steps.map((step) => {
      const variantId = 'added' in step ? take(variantIds) : step.stored.id;
      if ('added' in step) writes.newVariants.push({ ...step.added, id: variantId, productId: id });
      else if (isEmpty(step.changes)) return variantId;
      else writes.variantChanges.push({ ...step.changes, id: variantId, productId: id });
      // Learning a variant's id in the file changes nothing that anybody sees.
      isChanged ||= 'added' in step || Object.keys(step.changes).join() !== 'sourceId';
      return variantId;
    });

    ownVariantIds.forEach((variantId, at) => {
      const sale = plan.variants.datedSales[at];
      const before = stored?.importedSales.find((each) => each.variantId === variantId);
      if (sale === undefined || !isNewSale(sale, before, now)) return;
      // Among the edits even for a new product, so that a failed import leaves no promotion.
      edits.sales.push({ variantId, sale });
      isChanged = true;
    });

    const categoryIds = categories && [...new Set(categories.map(categoryId))];
    if (categoryIds && categoryIds.join() !== stored?.categoryIds.join()) {
      isChanged = true;
      if (stored) writes.unlinked.push(id);
      writes.newLinks.push(
        ...categoryIds.map((each, position) => ({ productId: id, categoryId: each, position })),
      );
    }

    if (stored) {
      const changes = differences(stored.row, fields);
      isChanged ||= !isEmpty(changes);
      if (isChanged) writes.productChanges.push({ ...changes, id, updatedAt: now });
    } else {
      const own = { id, sourceKey, slug: take(slugs), createdAt, updatedAt: now };
      writes.newProducts.push({ ...fields, ...own } as Writes['newProducts'][number]);
    }
    return {
      outcome: !stored ? 'created' : isChanged ? 'updated' : 'unchanged',
      id,
      variantIds: ownVariantIds,
      variantCount: plan.variants.count,
      notes: plan.variants.notes,
    };
  }

  return { results: all.map((plan) => ('input' in plan ? prepare(plan) : plan)), additions, edits };
}
