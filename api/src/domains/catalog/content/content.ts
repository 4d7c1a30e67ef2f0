import { pagePath } from '@afiya/contracts/catalog/page-paths';
import { getPage } from '@afiya/contracts/catalog/pages';
import type { Translate } from '@afiya/contracts/i18n/format-message';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { MENUS_HEADER } from '@afiya/contracts/shell/brand-version';
import { getNavigation } from '@afiya/contracts/shell/endpoints';
import { LRUCache } from 'lru-cache';
import type { Core } from '../../../core/core';
import { allowSharedCache, markShared } from '../../../core/http/cache-headers';
import { previewTimeOf } from '../../../core/http/preview-time';
import { notFound } from '../../../core/http/refusal';
import { isSameSecret, sha256 } from '../../../core/secrets';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Catalog } from '../catalog';
import { collectionAt } from '../listing/live-addresses';
import { nonEmptyCollections } from '../product-index/indexed-collections';
import { onContentChanged } from './content-changes';
import { defaultPage } from './defaults/default-pages';
import { destinationFinder } from './link-destinations';
import { linkCheck } from './live-links';
import { serveMenuEditing } from './menu-routes';
import { showNavigation } from './navigation-view';
import { servePageEditing } from './page-routes';
import { findPage, readLivePages, readMenus } from './page-store';
import { showPage, type ViewContext } from './page-view';

/** The merchant's pages and menus. */
export interface Content {
  /** The paths of the pages that are worth a search engine's visit, with when each was saved. */
  listedPages(): Promise<Map<string, number | undefined>>;
  leadsSomewhere(): Promise<(address: string) => boolean>;
}

export function createContent(
  core: Core,
  { catalog: { productIndex, oldLinks }, settings }: { catalog: Catalog; settings: ShopSettings },
): Content {
  const { routes, db, revision, changes, clock } = core;
  const answers = new LRUCache<string, Promise<unknown>>({ max: 200 });

  let version = '';
  let latest = Promise.resolve();
  async function readVersion(): Promise<void> {
    const slugs = [...(await readLivePages(db)).keys()].sort();
    version = sha256(`${(await readMenus(db)).version} ${slugs.join()}`).slice(0, 8);
    routes.setHeader(MENUS_HEADER, version);
  }
  core.onStart(readVersion);
  // One reading at a time, or an older one could finish last.
  onContentChanged(changes, () =>
    (latest = latest.then(readVersion, readVersion)).finally(revision.advance),
  );

  /** Works a value out once for each revision. */
  function kept<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const key = `${revision.current()} ${name}`;
    const known = answers.get(key) as Promise<Value> | undefined;
    if (known) return known;
    const fresh = work();
    answers.set(key, fresh);
    fresh.catch(() => answers.delete(key));
    return fresh;
  }

  const livePages = () => kept('live pages', () => readLivePages(db));
  const leadsSomewhere = async (time = clock.now()) =>
    linkCheck(productIndex.at(time), new Set((await livePages()).keys()));
  const findDestinations = destinationFinder(db, oldLinks, leadsSomewhere);
  const isDemo = async () =>
    (await kept('settings en', () => settings.shown('en'))).has_demo_mark === true;

  /** The tagline, or else a sentence made of the largest categories. */
  function summaryOf(
    { shop_tagline }: Record<string, unknown>,
    locale: Locale,
    t: Translate,
  ): string {
    const [first, second] = nonEmptyCollections(productIndex.categories(locale));
    if (shop_tagline) return String(shop_tagline);
    if (!first || !second) return t('Order online, for delivery in the UAE.');
    return t('{first}, {second} and more, delivered in the UAE.', {
      first: first.name,
      second: second.name,
    });
  }

  async function contextFor(
    content: unknown,
    locale: Locale,
    t: Translate,
    now = clock.now(),
  ): Promise<ViewContext> {
    const shown = await kept(`settings ${locale}`, () => settings.shown(locale));
    const values = { ...shown, shop_summary: summaryOf(shown, locale, t) };
    const listName = (rule: string, slug: string): string =>
      collectionAt(productIndex, ['shop', rule, slug], locale)?.name ?? '';
    return {
      locale,
      t,
      values,
      listName,
      now,
      destination: await destinationFinder(db, oldLinks, () => leadsSomewhere(now))(content),
    };
  }

  routes.serve(getPage, async (call) => {
    const {
      params: { slug },
      query: { token },
      reply,
      locale,
      t,
    } = call;
    const previewed = previewTimeOf(call);
    const view = async (isDraft: boolean) => {
      const row = await findPage(db, slug);
      const draft =
        isDraft && row && isSameSecret(token ?? '', row.previewToken) ? row.draft : null;
      const content = draft ?? row?.live ?? defaultPage(slug, await isDemo());
      if (!content) return undefined;
      const context = await contextFor(content, locale, t, previewed);
      return { ...showPage(slug, content, context), is_draft: draft !== null };
    };
    const isOwn = token || previewed;
    if (!isOwn) markShared(reply, revision);
    const data = await (isOwn
      ? view(Boolean(token))
      : kept(`page ${locale} ${slug}`, () => view(false)));
    if (!data) throw notFound(msg('Page not found'));
    return { data };
  });

  routes.serve(getNavigation, async (call) => {
    const { reply, locale, t } = call;
    const previewed = previewTimeOf(call);
    const work = async () => {
      const { content } = await readMenus(db);
      return showNavigation(content, await contextFor(content, locale, t, previewed));
    };
    if (previewed) return { data: { version, ...(await work()) } };
    allowSharedCache(reply, revision);
    return { data: { version, ...(await kept(`navigation ${locale}`, work)) } };
  });

  oldLinks.usePages(async (slug) => (await livePages()).has(slug));
  servePageEditing(core, isDemo);
  serveMenuEditing(core, findDestinations);

  return {
    leadsSomewhere,
    listedPages: async () =>
      new Map([...(await livePages())].map(([slug, at]) => [pagePath(slug), at.getTime()])),
  };
}
