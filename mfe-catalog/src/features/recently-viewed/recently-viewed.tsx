import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import type { Card } from '../../entities/product/card-data';
import { CardRow } from '../../entities/product/card-row';
import { recordViewed } from './viewed-products';

const SHOWN = 4;

/** Only ids are kept, so prices and stock are today's. The row is left out if they cannot be had. */
export function RecentlyViewed({ productId }: { productId: number }): ReactNode {
  const host = useHost();
  const [cards, setCards] = useState<Card[]>([]);

  useEffect(() => {
    const ids = recordViewed(productId).join();
    if (!ids) return;
    import('../../entities/product/fetch-cards')
      .then(({ fetchCards }) => fetchCards({ host }, { ids, per_page: SHOWN }))
      .then(setCards, () => undefined);
  }, [host, productId]);

  return <CardRow title={t('Recently viewed')} cards={cards} />;
}
