import { listProducts } from '@afiya/contracts/catalog/endpoints';
import { notFound, type LoaderArgs } from '@afiya/platform';
import { localPath, t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
import { toCard, type Card } from '../../entities/product/card-data';
import { fetchCards } from '../../entities/product/fetch-cards';
import { fetchHighlights } from '../../entities/product/fetch-highlights';
import { searchedInstead } from '../../entities/product/searched-instead';
import { describePage } from '../../shared/page-meta/page-meta';
import { shownListing, type Listing } from './listing';
import { controlsFor } from './listing-controls';
import { pagingFor } from './listing-pages';
import { queryFor, scopeOf, type Scope } from './listing-scope';
import { addressOf, readChoices, type Choices } from './read-choices';

/** The cards of the earlier pages. They are reused if they are on screen, and fetched otherwise. */
async function earlierCards(args: LoaderArgs, scope: Scope, choices: Choices): Promise<Card[]> {
  const { from, page } = choices;
  if (from === page) return [];
  const shown = args.host.store.read(shownListing);
  if (shown?.address === addressOf(scope.path, { ...choices, page: page - 1 })) return shown.cards;
  const pages = Array.from({ length: page - from }, (_, at) =>
    fetchCards(args, queryFor(scope, { ...choices, page: from + at })),
  );
  return (await Promise.all(pages)).flat();
}

/** The catalogue can change between two pages, which must not show a product twice. */
function withoutRepeats(cards: Card[]): Card[] {
  return [...new Map(cards.map((card) => [card.offer.product.id, card])).values()];
}

export async function loadListing(args: LoaderArgs): Promise<Listing> {
  const { host, url, signal } = args;
  const choices = readChoices(url.searchParams);

  // On Back and Forward, unlike a click, the browser's address has changed before the loader runs.
  const shown = host.store.read(shownListing);
  if (
    shown?.address === addressOf(url.pathname, choices) &&
    location.pathname + location.search === localPath(url.pathname + url.search)
  ) {
    return shown;
  }

  const scope = await scopeOf(args);
  const { path } = scope;
  const [list, earlier] = await Promise.all([
    host.api.call(listProducts, { query: queryFor(scope, choices) }, { signal }),
    earlierCards(args, scope, choices).then(withoutRepeats),
  ]);
  const { total, last_page, per_page } = list.meta;
  const name = scope.title ?? list.tag_name;
  if (!name) throw notFound(t('Page not found: {path}', { path: url.pathname }));
  if (choices.page > last_page) throw redirect(addressOf(path, { ...choices, page: last_page }));

  const { q, page } = choices;
  const isSearch = path === '/search';
  const title = isSearch && q ? t('Results for “{words}”', { words: q }) : name;
  const cards = withoutRepeats([...earlier, ...list.data.map(toCard)]);
  const controls = controlsFor(scope, choices, list.facets);
  const foundNothing = isSearch && total === 0 && controls.applied.length === 0;

  return {
    address: addressOf(path, choices),
    meta: describePage(host, {
      title: page > 1 ? t('{title}, page {page}', { title, page }) : title,
      description: scope.lead || t('Shop {name} online in the UAE.', { name }),
      path: page > 1 ? `${path}?page=${page}` : path,
      parents: scope.parents,
      crumb: path === '/shop' ? t('Shop') : name,
      image: cards[0]?.image,
      indexed: !isSearch && !scope.isHidden && !q && controls.applied.length === 0,
    }),
    title,
    lead: searchedInstead(list) ?? scope.lead,
    picture: scope.picture,
    children: scope.children,
    searchText: isSearch ? q : null,
    total,
    skipped: (choices.from - 1) * per_page,
    cards,
    latestFrom: earlier.length,
    controls,
    paging: pagingFor(path, choices, last_page),
    alternatives: foundNothing ? await fetchHighlights(args, 4) : null,
  };
}
