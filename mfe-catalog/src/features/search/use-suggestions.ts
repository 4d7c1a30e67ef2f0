import { suggest, type Suggestions } from '@afiya/contracts/catalog/endpoints';
import { brandPath, categoryPath, goalPath } from '@afiya/contracts/catalog/paths';
import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useEffect, useState } from 'react';
import { toCard, type Card } from '../../entities/product/card-data';
import { productCount } from '../../entities/product/counts';
import { searchedInstead } from '../../entities/product/searched-instead';

const PAUSE_MS = 120;
/** The one group that has no heading. */
export const ALL_RESULTS = t('All results');

export interface Suggestion {
  group: string;
  name: string;
  note: string;
  to: string;
  image?: string | null;
  card?: Card;
}

export interface Suggested {
  /** The text that these answer, which lags behind the typing. */
  text: string;
  /** Null when the shop could not be asked. */
  suggestions: Suggestion[] | null;
  /** Says so, if they are for other words. */
  remark?: string;
}

function toSuggestions(
  text: string,
  { products, categories, brands, goals = [], total }: Suggestions,
): Suggestion[] {
  const collections = (
    group: Suggestion['group'],
    all: typeof brands,
    pathOf: (slug: string) => string,
  ) =>
    all.map(({ name, slug, image, product_count }): Suggestion => {
      return {
        group,
        name,
        note: productCount(product_count),
        to: pathOf(slug),
        image: image?.url ?? null,
      };
    });
  const everything: Suggestion = {
    group: ALL_RESULTS,
    name: t('{count, plural, one {See # result} other {See all # results}}', { count: total }),
    note: '',
    to: `/search?${new URLSearchParams({ q: text })}`,
  };
  return [
    ...collections(t('Goals'), goals, goalPath),
    ...products.map(toCard).map((card): Suggestion => {
      const { name, brand_name } = card.offer.product;
      return {
        group: t('Products'),
        name,
        note: brand_name,
        to: card.path,
        image: card.image,
        card,
      };
    }),
    ...collections(t('Categories'), categories, categoryPath),
    ...collections(t('Brands'), brands, brandPath),
    ...(total > 0 ? [everything] : []),
  ];
}

/** Asks once the typing pauses. An answer to earlier text is dropped, however late it comes. */
export function useSuggestions(text: string): Suggested | undefined {
  const { api } = useHost();
  const [suggested, setSuggested] = useState<Suggested>();

  useEffect(() => {
    if (!text) return setSuggested(undefined);
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(async () => {
      const answer = await api.call(suggest, { query: { q: text } }, { signal }).catch(() => null);
      if (!signal.aborted)
        setSuggested({
          text,
          suggestions: answer && toSuggestions(text, answer),
          remark: searchedInstead(answer ?? {}),
        });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [api, text]);

  return suggested;
}
