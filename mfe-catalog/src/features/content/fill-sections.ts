import { listBrands, listCategories } from '@afiya/contracts/catalog/endpoints';
import { listGoals } from '@afiya/contracts/catalog/goals';
import type { ShownSection } from '@afiya/contracts/catalog/pages';
import {
  brandPath,
  categoryPath,
  goalPath,
  tagPath,
  tagSlug,
} from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import {
  deliveryPromises,
  type ShopPromise,
} from '../../entities/checkout-terms/delivery-promises';
import { fetchTerms } from '../../entities/checkout-terms/fetch-terms';
import { paymentPromise } from '../../entities/checkout-terms/payment-promise';
import type { Card } from '../../entities/product/card-data';
import { fetchCards, type ListQuery } from '../../entities/product/fetch-cards';
import { fetchHighlights } from '../../entities/product/fetch-highlights';

type More = [label: string, to: string];

/** What a section shows from the catalogue. */
interface Filling {
  title?: string;
  more?: More;
  cards?: Card[];
  collections?: Collection[];
  promises?: ShopPromise[];
  pictures?: (string | null)[];
}

export type FilledSection = Omit<ShownSection, 'rule' | 'rule_value' | 'product_ids' | 'count'> &
  Filling & { pictures: (string | null)[] };

const HERO_PICTURES = 3;

async function products(
  args: LoaderArgs,
  { rule, rule_value: value, product_ids: ids, count }: ShownSection,
): Promise<Filling> {
  const list = async (
    query: ListQuery,
    title: string,
    to?: string | null,
    label = t('See all'),
  ): Promise<Filling> => ({
    title,
    more: to ? [label, to] : undefined,
    cards: await fetchCards(args, { per_page: count, ...query }),
  });
  const selection = t('The selection');
  switch (rule) {
    case 'best_sellers':
      return {
        ...(await fetchHighlights(args, count)),
        more: [t('See all'), '/shop?sort=popular'],
      };
    case 'newest':
      return list({ sort: 'newest', in_stock: true }, t('New in'), '/shop?sort=newest');
    case 'on_sale':
      return list(
        { discounted: true, in_stock: true },
        t('On offer'),
        '/shop/sale',
        t('All offers'),
      );
    case 'category':
      return list({ category_id: value }, selection, categoryPath(value));
    case 'brand':
      return list({ brand_id: value }, selection, brandPath(value));
    case 'goal':
      return list({ goal: value }, selection, goalPath(value));
    case 'tag':
      return list({ tag: value }, selection, tagPath(tagSlug(value)));
    case 'chosen': {
      const { cards = [] } = await list({ ids: ids.join(), per_page: ids.length }, selection);
      const place = ({ offer }: Card): number => ids.indexOf(offer.product.id);
      return { title: selection, cards: cards.sort((a, b) => place(a) - place(b)) };
    }
    default:
      return list({}, t('From our shelves'), '/shop');
  }
}

async function fillingOf(args: LoaderArgs, section: ShownSection): Promise<Filling> {
  const { host, signal } = args;
  const query = { limit: section.count };
  switch (section.type) {
    case 'products':
      return products(args, section);
    case 'categories': {
      const { categories } = await host.api.call(listCategories, { query }, { signal });
      return {
        title: t('Shop by category'),
        more: [t('All categories'), '/shop/category'],
        collections: categories,
      };
    }
    case 'brands': {
      const { brands } = await host.api.call(listBrands, { query }, { signal });
      // A shop that sells only its own brand has no brands to choose from.
      return {
        title: t('Our brands'),
        more: [t('All brands'), '/shop/brand'],
        collections: brands.length > 1 || query.limit === 1 ? brands : [],
      };
    }
    case 'goals': {
      const { data } = await host.api.call(listGoals, {}, { signal });
      return { title: t('Shop by goal'), collections: data.slice(0, section.count) };
    }
    case 'campaigns': {
      const pictures = section.links.map(async ({ tag }, place) => {
        // Campaigns share products, so each shows a different one of its first few.
        const cards = await fetchCards(args, { tag, per_page: section.links.length });
        return cards[place % cards.length]?.image ?? null;
      });
      return { title: t('Find your routine'), pictures: await Promise.all(pictures) };
    }
    case 'promises':
      return {
        promises: [
          ...deliveryPromises(host.store.read(settingsSlice)),
          paymentPromise(await fetchTerms(args)),
        ],
      };
    default:
      return {};
  }
}

/** A hero without a picture shows products: a landing page's own, and otherwise the shop's first. */
export async function fillSections(
  args: LoaderArgs,
  sections: ShownSection[],
  isHome: boolean,
): Promise<FilledSection[]> {
  const isBare = ({ type, picture }: ShownSection): boolean => type === 'hero' && !picture;
  const [fillings, first] = await Promise.all([
    Promise.all(sections.map((section) => fillingOf(args, section))),
    sections.some(isBare) ? fetchCards(args, { per_page: HERO_PICTURES }) : [],
  ]);
  const own = isHome ? undefined : fillings.find(({ cards }) => cards?.length)?.cards;
  const heroPictures = (own ?? first).slice(0, HERO_PICTURES).map(({ image }) => image);

  return sections.map((section, at) => {
    const { rule, rule_value, product_ids, count, ...shown } = section;
    const filling = fillings[at];
    return {
      ...shown,
      pictures: isBare(section) ? heroPictures : [],
      ...filling,
      title: shown.title || (filling?.title ?? ''),
    };
  });
}
