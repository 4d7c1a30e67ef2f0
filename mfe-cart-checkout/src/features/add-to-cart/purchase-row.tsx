import type { VariantOffer } from '@afiya/contracts/catalog/slots';
import { Form } from '@afiya/platform';
import { Button, QuantityStepper, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useState, type ReactNode } from 'react';
import { ACTION } from '../../shared/action-names';
import { useAddToCart } from './use-add-to-cart';

const Root = styled(Form)({
  display: 'flex',
  gap: 12,
  '& > button': { flex: 1, paddingInline: 12 },
});

interface Props {
  variant: VariantOffer | undefined;
  onQuantity?: (quantity: number) => void;
}

/** A quantity and Add to cart. */
export function PurchaseRow({ variant, onQuantity }: Props): ReactNode {
  const [wanted, setWanted] = useState(1);
  const [isAdding, add] = useAddToCart();
  const stock = variant?.stock ?? 0;
  const quantity = Math.min(wanted, stock);

  useEffect(() => onQuantity?.(quantity), [onQuantity, quantity]);

  return (
    <Root
      action={ACTION.add}
      onSubmit={(event) => {
        event.preventDefault();
        if (variant) void add([{ variantId: variant.id, quantity }]);
      }}
    >
      <input type="hidden" name="variant" value={variant?.id ?? ''} />
      {stock > 0 && (
        <QuantityStepper
          name="quantity"
          size="lg"
          value={quantity}
          max={stock}
          onChange={setWanted}
        />
      )}
      <Button type="submit" size="lg" busy={isAdding} disabled={stock <= 0}>
        {stock > 0 ? t('Add to cart') : t('Out of stock')}
      </Button>
    </Root>
  );
}
