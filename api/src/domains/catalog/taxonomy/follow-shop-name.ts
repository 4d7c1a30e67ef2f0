import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { and, eq, inArray, not } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products } from '../catalog-tables';
import { collectionKey } from '../saving/save-collections';
import { lockCatalog } from '../saving/save-products';
import type { ListAudience } from './codes-port';
import { addList } from './edit-list';
import {
  announceLists,
  freeSlug,
  productsNaming,
  readRows,
  rowAmong,
  withFormer,
  writeRow,
} from './list-rows';
import { mergeLists } from './merge-lists';

type ShopName = Pick<EditableSettings, 'shop_name' | 'shop_name_ar'>;

/** Files the products that were given no brand under the shop's name as it is now. */
export async function followShopName(
  tx: Db,
  audience: ListAudience,
  { shop_name: name, shop_name_ar: nameAr }: ShopName,
): Promise<void> {
  await lockCatalog(tx);
  const isUnbranded = eq(products.isUnbranded, true);
  const held = await tx.selectDistinct({ id: products.brandId }).from(products).where(isUnbranded);

  for (const { id } of held) {
    const rows = await readRows(tx, 'brands');
    const row = rowAmong(rows, 'brands', id);
    const others = rows.filter((each) => each !== row);
    const namesake = rows.find((each) => collectionKey(each.name) === collectionKey(name));
    const isShared =
      (await tx.$count(products, and(eq(products.brandId, id), not(isUnbranded)))) > 0;

    if (!isShared && (namesake ?? row) === row) {
      // The brand is theirs alone, so it keeps its picture, its pins and its place.
      const next = {
        name,
        nameAr: nameAr || (namesake ? row.nameAr : ''),
        slug: namesake ? row.slug : freeSlug('brands', name, others),
      };
      if (next.name === row.name && next.nameAr === row.nameAr) continue;
      await writeRow(tx, 'brands', id, { ...next, ...withFormer(next, [row]) });
      await announceLists(tx, audience, await productsNaming(tx, 'brands', id));
    } else if (namesake !== row) {
      const brandId =
        namesake?.id ?? (await addList(tx, audience, 'brands', { name, name_ar: nameAr }));
      const moved = await tx
        .update(products)
        .set({ brandId })
        .where(and(eq(products.brandId, id), isUnbranded))
        .returning({ id: products.id });
      if (!isShared) await mergeLists(tx, audience, 'brands', id, brandId);
      await announceLists(
        tx,
        audience,
        moved.map((product) => product.id),
      );
    }
  }
}

/**
 * Call it after an import. The shop may have been renamed meanwhile, and a new brand of its name has
 * no Arabic yet. Where the merchant has renamed or merged that brand, new products stay with it.
 */
export async function settleShopBrand(
  tx: Db,
  audience: ListAudience,
  shop: ShopName,
): Promise<void> {
  await lockCatalog(tx);
  const successors = (await readRows(tx, 'brands'))
    .filter(({ formerNames }) =>
      formerNames.map(collectionKey).includes(collectionKey(shop.shop_name)),
    )
    .map(({ id }) => id);
  if (successors.length > 0)
    await tx
      .update(products)
      .set({ isUnbranded: false })
      .where(and(inArray(products.brandId, successors), eq(products.isUnbranded, true)));
  await followShopName(tx, audience, shop);
}
