import { listProducts } from '@afiya/contracts/catalog/endpoints';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';
import type { ListQuery } from '../../entities/product/fetch-cards';
import { readChoices } from './read-choices';

const PAUSE_MS = 200;

/** How many products the list would have at other prices, given as in a URL. Undefined until that is known. */
export function useCountAtPrice(list: ListQuery, prices: string | null): number | undefined {
  const { api } = useHost();
  const [known, setKnown] = useState<{ list: ListQuery; prices: string; total: number }>();

  useEffect(() => {
    if (prices === null) return;
    const { price_min, price_max } = readChoices(new URLSearchParams(prices));
    const query = { ...list, price_min, price_max, page: 1, per_page: 1 };
    const asking = new AbortController();
    const timer = setTimeout(() => {
      api.call(listProducts, { query }, { signal: asking.signal }).then(
        ({ meta }) => setKnown({ list, prices, total: meta.total }),
        () => undefined,
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [api, list, prices]);

  return known?.list === list && known.prices === prices ? known.total : undefined;
}
