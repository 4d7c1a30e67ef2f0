import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import {
  addGoals,
  addPictures,
  addProducts,
  batchesOf,
  saveImage,
  translateShared,
} from '../../domains/catalog';
import { BRANDS } from './brands';
import type { DemoBrand } from './demo-brand';
import { CATEGORIES } from './demo-categories';
import { demoGoals } from './demo-goals';
import { DIETS, TAGS } from './demo-labels';
import { collectionPicture, productPictures, type DemoItem } from './demo-pictures';
import { productInput } from './product-inputs';

const FILES_AT_ONCE = 32;

/** One product of each brand in turn, so that a list in the order of ids looks varied. */
function interleaveProducts(): DemoItem[] {
  return BRANDS.flatMap((brand) =>
    brand.products.map((product, row) => ({ brand, product, row })),
  ).sort((a, b) => a.row - b.row);
}

export async function loadCatalogue(tx: Db, core: Core): Promise<void> {
  const { files, clock } = core;
  const now = clock.now();
  const items = interleaveProducts();
  const collection = async (
    { name, description, arabic }: Pick<DemoBrand, 'name' | 'description' | 'arabic'>,
    position: number,
    members: DemoItem[],
  ) => ({
    name,
    description,
    nameAr: arabic.name,
    descriptionAr: arabic.description,
    position,
    demo: true,
    imageUrl: await saveImage(files, collectionPicture(members), 'svg'),
  });
  const brands = BRANDS.map((brand, at) =>
    collection(
      brand,
      at,
      items.filter((item) => item.brand === brand),
    ),
  );
  const categories = Object.entries(CATEGORIES).map(([key, category], at) =>
    collection(
      category,
      at,
      items.filter(({ brand, product }) => (product.category ?? brand.category) === key),
    ),
  );

  const inputs = items.map(({ brand, product }) => productInput(brand, product, now));
  const results = await addProducts(
    tx,
    core,
    {
      products: inputs,
      brands: await Promise.all(brands),
      categories: await Promise.all(categories),
    },
    { now, defaultBrand: '' },
  );
  await addGoals(
    tx,
    core,
    demoGoals((name) => {
      const saved = results[items.findIndex(({ product }) => product.name === name)];
      if (saved?.outcome !== 'created') throw new Error(`The demo has no ${name}`);
      return saved.id;
    }),
  );

  const labels = Object.entries({ ...DIETS, ...TAGS });
  await translateShared(
    tx,
    core,
    labels.map(([tag, nameAr]) => ({ kind: 'tag', slug: tagSlug(tag), nameAr })),
  );
  const pictures = items.flatMap((item, at) => {
    const saved = results[at];
    if (saved?.outcome !== 'created')
      throw new Error(`The demo's ${item.product.name} was not saved`);
    return productPictures(item).map(({ variant, ...picture }, position) => ({
      ...picture,
      position,
      productId: saved.id,
      variantId: variant === undefined ? null : saved.variantIds[variant],
    }));
  });
  const stored = [];
  for (const batch of batchesOf(pictures, FILES_AT_ONCE)) {
    const rows = batch.map(async ({ svg, ...row }) => ({
      ...row,
      url: await saveImage(files, svg, 'svg'),
    }));
    stored.push(...(await Promise.all(rows)));
  }
  await addPictures(tx, core, stored);
}
