import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { useHost } from '@afiya/platform';
import { color, IconButton, media, plusIcon, shadow, transition } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { showPanel } from '../entities/cart/cart-slices';
import { useAddToCart } from '../features/add-to-cart/use-add-to-cart';
import { usePressBeforeHydration } from '../features/add-to-cart/use-press-before-hydration';

const filled = { background: color.green, color: color.surface };

const Disc = styled(IconButton)({
  background: color.surface,
  color: color.green,
  boxShadow: shadow.raised,
  transition: `background ${transition}, color ${transition}`,
  [media.hover]: { '&:hover': filled },
  '&[aria-busy=true]': filled,
});

export function Fill(offer: ProductOffer): ReactNode {
  const { store } = useHost();
  const [isAdding, add] = useAddToCart();
  const hasChoice = offer.variants.length > 1;
  const [press, note] = usePressBeforeHydration(() => {
    if (hasChoice) showPanel(store, { kind: 'picker', offer });
    else void add([{ variantId: offer.variant_id, quantity: 1 }]);
  });
  return (
    <>
      <Disc
        label={`Add ${offer.product.name} to cart`}
        icon={plusIcon}
        aria-busy={isAdding}
        {...press}
      />
      {note}
    </>
  );
}
