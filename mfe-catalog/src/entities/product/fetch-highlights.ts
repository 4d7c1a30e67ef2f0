import type { LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { Card } from './card-data';
import { fetchCards } from './fetch-cards';

const FULL_ROW = 4;

export interface Highlights {
  title: string;
  cards: Card[];
}

/**
 * The best sellers, once enough has been sold to fill a row. Until then, other products under a
 * neutral title.
 */
export async function fetchHighlights(args: LoaderArgs, count: number): Promise<Highlights> {
  const query = { in_stock: true, per_page: count };
  const sold = await fetchCards(args, { ...query, best_selling: true });
  return sold.length >= FULL_ROW
    ? { title: t('Best sellers'), cards: sold }
    : {
        title: t('From our shelves'),
        cards: await fetchCards(args, { ...query, sort: 'popular' }),
      };
}
