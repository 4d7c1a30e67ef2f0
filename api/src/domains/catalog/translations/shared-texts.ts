import { tagSlug } from '@afiya/contracts/catalog/paths';
import { eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { refreshIndex } from '../catalog-changes';
import type { Audience } from '../catalog-events';
import { brands, categories, products, tagTranslations } from '../catalog-tables';
import { batchesOf } from '../saving/batching';
import { insertRows } from '../saving/bulk-rows';
import type { CollectionKind } from '../saving/save-collections';

const TABLES = { brand: brands, category: categories };

/** Something that many products share. A dietary label is a tag here, and neither has a description. */
export interface SharedText {
  kind: CollectionKind | 'tag';
  slug: string;
  name: string;
  nameAr: string;
  description: string;
  descriptionAr: string;
  /** What a file from before a renaming or a merge knows it by. */
  formerNames?: string[];
  formerSlugs?: string[];
}

/** A text that is left out stays as it is, and an empty one brings the English back. */
export type SharedTranslation = Pick<SharedText, 'kind' | 'slug'> &
  Partial<Pick<SharedText, 'nameAr' | 'descriptionAr'>>;

async function readTags(db: Db): Promise<SharedText[]> {
  const used = await db
    .selectDistinct({ name: sql<string>`unnest(${products.dietary} || ${products.tags})` })
    .from(products)
    .where(isNull(products.stagedAs));
  const names = new Map(
    used
      .map(({ name }) => name)
      .sort()
      .reverse()
      .map((name) => [tagSlug(name), name]),
  );
  // Shoppers see this label on whatever is vegan.
  if (names.has('vegan') && !names.has('vegetarian')) names.set('vegetarian', 'Vegetarian');
  names.delete('');
  const translated = await db.select().from(tagTranslations);
  const arabic = new Map(translated.map(({ slug, nameAr }) => [slug, nameAr]));
  return [...names]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([slug, name]) => ({
      kind: 'tag',
      slug,
      name,
      nameAr: arabic.get(slug) ?? '',
      description: '',
      descriptionAr: '',
    }));
}

/** Every category and brand, and every tag that a product has. */
export async function readSharedTexts(db: Db): Promise<SharedText[]> {
  async function collections(kind: CollectionKind): Promise<SharedText[]> {
    const table = TABLES[kind];
    const { slug, name, nameAr, description, descriptionAr, formerNames, formerSlugs } = table;
    const rows = await db
      .select({ slug, name, nameAr, description, descriptionAr, formerNames, formerSlugs })
      .from(table)
      .orderBy(table.position, table.id);
    return rows.map((row) => ({ kind, ...row }));
  }
  return [
    ...(await collections('category')),
    ...(await collections('brand')),
    ...(await readTags(db)),
  ];
}

/** Gives brands, categories and tags their Arabic. Name each at most once. */
export async function translateShared(
  tx: Db,
  audience: Pick<Audience, 'changes'>,
  translations: SharedTranslation[],
): Promise<void> {
  if (translations.length === 0) return;
  const tags: { slug: string; nameAr: string }[] = [];
  for (const { kind, slug, nameAr, descriptionAr } of translations) {
    if (kind === 'tag') {
      if (nameAr !== undefined) tags.push({ slug, nameAr });
    } else if ((nameAr ?? descriptionAr) !== undefined) {
      const table = TABLES[kind];
      await tx.update(table).set({ nameAr, descriptionAr }).where(eq(table.slug, slug));
    }
  }
  for (const batch of batchesOf(tags)) {
    const slugs = batch.map(({ slug }) => slug);
    await tx.delete(tagTranslations).where(inArray(tagTranslations.slug, slugs));
    await insertRows(
      tx,
      tagTranslations,
      batch.filter(({ nameAr }) => nameAr),
    );
  }
  await refreshIndex(tx, audience.changes);
}
