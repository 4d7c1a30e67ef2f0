import type { Item } from '@afiya/contracts/cart-checkout/cart';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ItemText } from './item-text';
import { PictureRow } from '../../shared/picture-row';

const List = styled.ul({ display: 'grid', gap: 14, padding: 0, listStyle: 'none' });

/** Lines to read, not to change. */
export function ItemList({ items }: { items: Item[] }): ReactNode {
  return (
    <List>
      {items.map((item) => (
        <li key={item.variant.id}>
          <PictureRow src={item.variant.media[0]?.url} size={56}>
            <ItemText
              item={item}
              name={<bdi>{item.product.name}</bdi>}
              detail={[
                `Qty ${item.quantity}`,
                item.variant.value,
                item.discounted_by_event && 'Buy 1 Get 1',
              ]
                .filter(Boolean)
                .join(' · ')}
            />
          </PictureRow>
        </li>
      ))}
    </List>
  );
}
