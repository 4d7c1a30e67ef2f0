import type { Variant } from '@afiya/contracts/catalog/product';
import { withVat } from '@afiya/contracts/common/amounts';
import { Price } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

export function VariantPrice({
  variant,
  quantity = 1,
}: {
  variant: Variant;
  quantity?: number;
}): ReactNode {
  const { price, discounted_price, vat, regular_vat } = variant;
  return (
    <Price
      amount={withVat(discounted_price ?? price, vat).amount * quantity}
      former={withVat(price, regular_vat).amount * quantity}
    />
  );
}
