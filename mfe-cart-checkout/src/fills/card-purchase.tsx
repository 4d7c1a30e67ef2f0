import { productPath } from '@afiya/contracts/catalog/paths';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { Form, useHost } from '@afiya/platform';
import {
  color,
  IconButton,
  localPath,
  media,
  plusIcon,
  shadow,
  t,
  transition,
} from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode, SubmitEvent } from 'react';
import { showPanel } from '../entities/cart/cart-slices';
import { useAddToCart } from '../features/add-to-cart/use-add-to-cart';
import { ACTION } from '../shared/action-names';

const filled = { background: color.green, color: color.surface };

const Disc = styled(IconButton)(
  css({
    background: color.surface,
    color: color.green,
    boxShadow: shadow.raised,
    transition: `background ${transition}, color ${transition}`,
    [media.hover]: { '&:hover': filled },
    '&[aria-busy=true]': filled,
  }),
);

export function Fill(offer: ProductOffer): ReactNode {
  const { store } = useHost();
  const [isAdding, add] = useAddToCart();
  const hasChoice = offer.variants.length > 1;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (hasChoice) showPanel(store, { kind: 'picker', offer });
    else void add([{ variantId: offer.variant_id, quantity: 1 }]);
  }

  const button = (
    <Disc
      type="submit"
      label={t('Add {name} to cart', { name: offer.product.name })}
      icon={plusIcon}
      aria-busy={isAdding}
      {...(!hasChoice && { name: 'variant', value: offer.variant_id })}
    />
  );
  // Without scripts, a variant is chosen on the product's page.
  return hasChoice ? (
    <form action={localPath(productPath(offer.product.slug))} onSubmit={submit}>
      {button}
    </form>
  ) : (
    <Form action={ACTION.add} onSubmit={submit}>
      {button}
    </Form>
  );
}
