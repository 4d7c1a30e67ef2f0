import {
  checkPromotion,
  createPromotion,
  deletePromotion,
  endPromotion,
  getPromotion,
  listPromotions,
  listTags,
  updatePromotion,
} from '@afiya/contracts/backoffice/promotions';
import type { Core } from '../../../core/core';
import type { ProductIndex } from '../product-index/product-index';
import { checkTerms } from './check-terms';
import { describeTerms } from './describe-promotion';
import { outlookOf } from './outlook';
import {
  addPromotion,
  endNow,
  removePromotion,
  replacePromotion,
  requirePromotion,
} from './promotion-commands';
import { findPromotions, viewPromotion } from './read-promotions';
import { stateAt } from './schedule';

const MAX_TAGS = 500;

function commonestTags(productIndex: ProductIndex): { slug: string; name: string }[] {
  const found = new Map<string, { slug: string; name: string; count: number }>();
  for (const { tags } of productIndex.featured()) {
    for (const [slug, name] of tags) {
      const tag = found.get(slug) ?? { slug, name, count: 0 };
      tag.count += 1;
      found.set(slug, tag);
    }
  }
  return [...found.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_TAGS)
    .map(({ slug, name }) => ({ slug, name }));
}

export function servePromotions(core: Core, productIndex: ProductIndex): void {
  const { routes, db, clock } = core;

  routes.serve(listPromotions, async ({ query }) => {
    const now = clock.now();
    return { ...(await findPromotions(db, query, now)), now: now.toISOString() };
  });

  routes.serve(getPromotion, async ({ params }) => ({
    data: await viewPromotion(db, await requirePromotion(db, params.id), clock.now()),
  }));

  routes.serve(listTags, () => ({
    data: productIndex.arranged('commonest tags', () => commonestTags(productIndex)),
  }));

  routes.serve(checkPromotion, async ({ body: { id = 0, ...given } }) => {
    const now = clock.now();
    const stored = id ? await requirePromotion(db, id) : undefined;
    const terms = await checkTerms(db, given, now, stored);
    const held = productIndex.schedule().all.find((each) => each.id === id);
    const prices = terms.prices ?? held?.prices ?? new Map<number, number>();
    const draft = { ...terms, id, name: '', importKey: null, version: 0, prices };
    const isRunning = stored !== undefined && stateAt(stored, now) === 'running';
    return { data: outlookOf(productIndex, draft, { now, isRunning }) };
  });

  routes.serveInTransaction(createPromotion, async ({ tx, body, logAs }) => {
    const data = await viewPromotion(tx, await addPromotion(tx, core, body), clock.now());
    logAs(`Scheduled the promotion ${data.name}: ${describeTerms(data)}`);
    return { data };
  });

  routes.serveInTransaction(updatePromotion, async ({ tx, params: { id }, body, logAs }) => {
    const before = await viewPromotion(tx, await requirePromotion(tx, id), clock.now());
    const data = await viewPromotion(tx, await replacePromotion(tx, core, id, body), clock.now());
    const renamed = before.name === data.name ? '' : ` (now ${data.name})`;
    logAs(
      `Edited the promotion ${before.name}${renamed}: ${describeTerms(before)} → ${describeTerms(data)}`,
    );
    return { data };
  });

  routes.serveInTransaction(endPromotion, async ({ tx, params, logAs }) => {
    const data = await viewPromotion(tx, await endNow(tx, core, params.id), clock.now());
    logAs(`Ended the promotion ${data.name}`);
    return { data };
  });

  routes.serveInTransaction(deletePromotion, async ({ tx, params, logAs }) => {
    const { name } = await removePromotion(tx, core, params.id);
    logAs(`Deleted the promotion ${name}`);
    return {};
  });
}
