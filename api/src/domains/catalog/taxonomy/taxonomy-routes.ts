import {
  createList,
  deleteList,
  getManagedList,
  listManagedLists,
  mergeList,
  moveList,
  updateList,
} from '@afiya/contracts/backoffice/taxonomy';
import { LIST_NOUNS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { isDeepStrictEqual } from 'node:util';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { CollectionRow } from '../product-index/indexed-collections';
import type { ProductIndex } from '../product-index/product-index';
import type { PassCodesOn } from './codes-port';
import { addList, editList, removeList } from './edit-list';
import { readRows } from './list-rows';
import { mergeLists } from './merge-lists';
import { inOrder, readList, summaryOf } from './read-lists';
import { reorderList } from './reorder-list';

const FIELD_NAMES: Partial<Record<keyof CollectionRow, string>> = {
  nameAr: 'Arabic name',
  description: 'description',
  descriptionAr: 'Arabic description',
  imageUrl: 'picture',
  parentId: 'parent',
  productIds: 'chosen products',
  searchWords: 'search words',
};

function describeChanges(before: CollectionRow, after: CollectionRow): string {
  const changes = [
    before.name !== after.name && `renamed to ${after.name}`,
    before.slug !== after.slug && `address ${before.slug} to ${after.slug}`,
    before.hidden !== after.hidden && (after.hidden ? 'hidden' : 'shown'),
    ...(Object.keys(FIELD_NAMES) as (keyof CollectionRow)[]).map(
      (key) => !isDeepStrictEqual(before[key], after[key]) && FIELD_NAMES[key],
    ),
  ];
  return changes.filter(Boolean).join(', ') || 'nothing';
}

/** The merchant's categories, brands and goals. */
export function serveTaxonomy(
  core: Core,
  productIndex: ProductIndex,
  passCodesOn: PassCodesOn,
): void {
  const { routes, db } = core;
  const audience = { ...core, passCodesOn };
  const answerWith = async (on: Db, kind: ListKind, id: number) => ({
    data: await readList(on, productIndex, kind, id),
  });

  routes.serve(listManagedLists, async ({ params: { kind } }) => ({
    data: inOrder(productIndex, kind, await readRows(db, kind)).map((row) =>
      summaryOf(productIndex, kind, row),
    ),
  }));

  routes.serve(getManagedList, ({ params: { kind, id } }) => answerWith(db, kind, id));

  routes.serveInTransaction(createList, async ({ tx, params: { kind }, body, logAs }) => {
    const id = await addList(tx, core, kind, body);
    logAs(`Created the ${LIST_NOUNS[kind]} ${body.name}`);
    return answerWith(tx, kind, id);
  });

  routes.serveInTransaction(updateList, async ({ tx, params: { kind, id }, body, logAs }) => {
    const { before, after } = await editList(tx, core, kind, id, body);
    logAs(`Changed the ${LIST_NOUNS[kind]} ${before.name}: ${describeChanges(before, after)}`);
    return answerWith(tx, kind, id);
  });

  routes.serveInTransaction(moveList, async ({ tx, params, body: { to }, logAs }) => {
    const { name } = await reorderList(tx, core, productIndex, { ...params, to });
    logAs(`Moved the ${LIST_NOUNS[params.kind]} ${name} ${to === 'top' ? 'to the top' : to}`);
    return {};
  });

  routes.serveInTransaction(mergeList, async ({ tx, params: { kind, id }, body, logAs }) => {
    const { gone, kept } = await mergeLists(tx, audience, kind, id, body.into);
    logAs(`Merged the ${LIST_NOUNS[kind]} ${gone.name} into ${kept.name}`);
    return answerWith(tx, kind, kept.id);
  });

  routes.serveInTransaction(deleteList, async ({ tx, params: { kind, id }, logAs }) => {
    const { name } = await removeList(tx, audience, kind, id);
    logAs(`Deleted the ${LIST_NOUNS[kind]} ${name}`);
    return {};
  });
}
