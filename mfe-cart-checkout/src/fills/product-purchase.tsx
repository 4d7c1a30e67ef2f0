import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import type { ReactNode } from 'react';
import { PurchaseRow } from '../features/add-to-cart/purchase-row';

export function Fill({ product, variants, variant_id }: ProductOffer): ReactNode {
  return <PurchaseRow key={product.id} variant={variants.find(({ id }) => id === variant_id)} />;
}
