import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { useHost } from '@afiya/platform';
import type { ReactNode } from 'react';
import { pageQuantitySlice } from '../entities/cart/cart-slices';
import { PurchaseRow } from '../features/add-to-cart/purchase-row';

export function Fill({ product, variants, variant_id }: ProductOffer): ReactNode {
  const { store } = useHost();
  return (
    <PurchaseRow
      key={product.id}
      variant={variants.find(({ id }) => id === variant_id)}
      onQuantity={(quantity) => store.write(pageQuantitySlice, quantity)}
    />
  );
}
