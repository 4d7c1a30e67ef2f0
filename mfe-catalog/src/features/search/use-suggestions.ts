import { suggest, type Suggestions } from '@afiya/contracts/catalog/endpoints';
import { brandPath, categoryPath } from '@afiya/contracts/catalog/paths';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';
import { toCard, type Card } from '../../entities/product/card-data';
import { pluralise } from '../../shared/count-of';
import { searchedInstead } from '../../entities/product/searched-instead';

const PAUSE_MS = 120;

export interface Suggestion {
  group: 'Products' | 'Categories' | 'Brands' | 'All results';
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
  { products, categories, brands, total }: Suggestions,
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
        note: pluralise(product_count, 'product'),
        to: pathOf(slug),
        image: image?.url ?? null,
      };
    });
  const everything: Suggestion = {
    group: 'All results',
    name: `See ${total > 1 ? 'all ' : ''}${pluralise(total, 'result')}`,
    note: '',
    to: `/search?${new URLSearchParams({ q: text })}`,
  };
  return [
    ...products.map(toCard).map((card): Suggestion => {
      const { name, brand_name } = card.offer.product;
      return { group: 'Products', name, note: brand_name, to: card.path, image: card.image, card };
    }),
    ...collections('Categories', categories, categoryPath),
    ...collections('Brands', brands, brandPath),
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
