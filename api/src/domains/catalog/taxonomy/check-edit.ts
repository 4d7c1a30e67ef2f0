import type { ListEdit } from '@afiya/contracts/backoffice/taxonomy';
import {
  LIST_NOUNS,
  MAX_CHOSEN_PRODUCTS,
  type ListKind,
} from '@afiya/contracts/backoffice/taxonomy-limits';
import { MAX_CATEGORY_DEPTH } from '@afiya/contracts/catalog/listing';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { products } from '../catalog-tables';
import { ancestorsIn } from '../product-index/category-tree';
import type { CollectionRow } from '../product-index/indexed-collections';
import { OWN_PICTURE } from '../products/picture-upload';
import { collectionKey } from '../saving/save-collections';
import { slugify } from '../saving/slugs';

/** Why a category, with those under it, cannot stand under another. */
function parentProblem(rows: CollectionRow[], id: number, parentId: number): string | undefined {
  const ancestorsOf = ancestorsIn(rows);
  const parent = rows.find((row) => row.id === parentId);
  if (!parent) return 'That category has been merged or deleted';
  const above = [parent, ...ancestorsOf(parentId)];
  if (above.some((row) => row.id === id))
    return 'A category cannot stand under itself, or under one of its own';
  const below = rows.reduce(
    (most, row) => Math.max(most, ancestorsOf(row.id).findIndex((each) => each.id === id) + 1),
    0,
  );
  if (above.length + 1 + below > MAX_CATEGORY_DEPTH)
    return `Categories can be ${MAX_CATEGORY_DEPTH} levels deep`;
}

function slugProblem(kind: ListKind, slug: string, others: CollectionRow[]): string | undefined {
  if (!slug || slug !== slugify(slug))
    return `Use small letters, digits and hyphens, as in ${slugify(slug) || 'skin-care'}`;
  if (/^\d+$/.test(slug)) return 'An address needs a letter';
  if (slug === kind) return 'The shop keeps this address for itself';
  const rival = others.find((row) => row.slug === slug);
  return rival && `${rival.name} has this address`;
}

/** Refuses an edit with all that is wrong in it. A new row has no `before`. */
export async function checkEdit(
  tx: Db,
  kind: ListKind,
  rows: CollectionRow[],
  before: CollectionRow | undefined,
  edit: ListEdit,
): Promise<void> {
  const { name, slug, image_url, parent_id, product_ids = [], search_words } = edit;
  const others = rows.filter((row) => row !== before);
  const namesake =
    name &&
    name !== before?.name &&
    others.find((row) => collectionKey(row.name) === collectionKey(name));
  const added = [...new Set(product_ids)].filter((id) => !before?.productIds.includes(id));
  const most = MAX_CHOSEN_PRODUCTS[kind];

  const problems = Object.entries({
    name:
      namesake &&
      `There is a ${LIST_NOUNS[kind]} named ${namesake.name}${before ? '. To make them one, merge them' : ''}`,
    slug: slug !== undefined && slug !== before?.slug && slugProblem(kind, slug, others),
    image_url:
      image_url &&
      image_url !== before?.imageUrl &&
      !OWN_PICTURE.test(image_url) &&
      'Upload the picture to the shop first',
    parent_id:
      parent_id &&
      (kind === 'categories'
        ? parentProblem(rows, before?.id ?? 0, parent_id)
        : 'Only a category can stand under another'),
    search_words: kind !== 'goals' && search_words?.length && 'Only a goal has search words',
    product_ids:
      product_ids.length > most
        ? `Choose at most ${most} products`
        : (await tx.$count(products, inArray(products.id, added))) < added.length &&
          'One of these products has been deleted',
  }).flatMap(([field, problem]) => (problem ? [[field, [problem]] as [string, [string]]] : []));

  const [first] = problems;
  if (first) throw new Refusal(422, 'invalid_input', first[1][0], Object.fromEntries(problems));
}
