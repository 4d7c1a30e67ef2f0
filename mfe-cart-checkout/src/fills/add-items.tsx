import type { AddToCartRequest } from '@afiya/contracts/account/slots';
import { useHost } from '@afiya/platform';
import { Button, VisuallyHidden } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useAddToCart } from '../features/add-to-cart/use-add-to-cart';
import { usePressBeforeHydration } from '../features/add-to-cart/use-press-before-hydration';

export function Fill({ items, label, subject, emphasis, notice }: AddToCartRequest): ReactNode {
  const { toast } = useHost();
  const [isAdding, add] = useAddToCart();
  const [press, note] = usePressBeforeHydration(async () => {
    const isIn = await add(
      items.map(({ variant_id, quantity }) => ({ variantId: variant_id, quantity })),
    );
    if (isIn && notice) toast.show({ message: notice, type: 'info' });
  });
  return (
    <>
      <Button block variant={emphasis} busy={isAdding} disabled={items.length === 0} {...press}>
        {label} <VisuallyHidden>{subject}</VisuallyHidden>
      </Button>
      {note}
    </>
  );
}
