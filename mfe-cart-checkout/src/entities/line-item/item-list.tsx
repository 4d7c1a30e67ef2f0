import { Bdi, joinParts, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PictureRow } from '../../shared/picture-row';
import { ItemText, type DatedItem } from './item-text';

const List = styled.ul({ display: 'grid', gap: 14, padding: 0, listStyle: 'none' });

/** Lines to read, not to change. */
export function ItemList({ items }: { items: DatedItem[] }): ReactNode {
  return (
    <List>
      {items.map((item) => (
        <li key={`${item.variant.id} ${Boolean(item.gift_worth)}`}>
          <PictureRow src={item.variant.media[0]?.url} size={56}>
            <ItemText
              item={item}
              name={<Bdi>{item.product.name}</Bdi>}
              detail={joinParts(
                [
                  t('Qty {count}', { count: item.quantity }),
                  item.variant.value,
                  item.discounted_by_event && t('Buy 1 Get 1'),
                  item.gift_worth && (item.quantity > 1 ? t('One is a free gift') : t('Free gift')),
                ],
                ' · ',
              )}
            />
          </PictureRow>
        </li>
      ))}
    </List>
  );
}
