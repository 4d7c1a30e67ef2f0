import type { VariantOffer } from '@afiya/contracts/catalog/slots';
import { Button, QuantityStepper } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useState, type ReactNode } from 'react';
import { useAddToCart } from './use-add-to-cart';
import { usePressBeforeHydration } from './use-press-before-hydration';

const Root = styled.div({ display: 'flex', gap: 12, '& > button': { flex: 1, paddingInline: 12 } });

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
  const [press, note] = usePressBeforeHydration(
    () => variant && void add([{ variantId: variant.id, quantity }]),
  );
  useEffect(() => onQuantity?.(quantity), [onQuantity, quantity]);

  return (
    <Root>
      {stock > 0 && <QuantityStepper size="lg" value={quantity} max={stock} onChange={setWanted} />}
      <Button size="lg" busy={isAdding} disabled={stock <= 0} {...press}>
        {stock > 0 ? 'Add to cart' : 'Out of stock'}
      </Button>
      {note}
    </Root>
  );
}
