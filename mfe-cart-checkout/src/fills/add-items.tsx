import type { AddToCartRequest } from '@afiya/contracts/account/slots';
import { Form, useHost } from '@afiya/platform';
import { Button, VisuallyHidden } from '@afiya/shared-ui';
import { Fragment, type ReactNode, type SubmitEvent } from 'react';
import { useAddToCart } from '../features/add-to-cart/use-add-to-cart';
import { ACTION } from '../shared/action-names';

export function Fill({ items, label, subject, emphasis, notice }: AddToCartRequest): ReactNode {
  const { toast } = useHost();
  const [isAdding, add] = useAddToCart();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const isIn = await add(
      items.map(({ variant_id, quantity }) => ({ variantId: variant_id, quantity })),
    );
    if (isIn && notice) toast.show({ message: notice, type: 'info' });
  }

  return (
    <Form action={ACTION.add} onSubmit={submit}>
      {items.map(({ variant_id, quantity }) => (
        <Fragment key={variant_id}>
          <input type="hidden" name="variant" value={variant_id} />
          <input type="hidden" name="quantity" value={quantity} />
        </Fragment>
      ))}
      <Button type="submit" block variant={emphasis} busy={isAdding} disabled={items.length === 0}>
        {label} <VisuallyHidden>{subject}</VisuallyHidden>
      </Button>
    </Form>
  );
}
