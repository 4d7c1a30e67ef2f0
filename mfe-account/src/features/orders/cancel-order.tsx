import { cancelOrder, type Order } from '@afiya/contracts/cart-checkout/order';
import { useHost } from '@afiya/platform';
import { Button, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { ConfirmDialog } from '../../forms/confirm-dialog';
import { useForm } from '../../forms/use-form';
import { useKeptFocus } from '../../frames/use-kept-focus';

export function CancelOrder({ order }: { order: Order }): ReactNode {
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const [isAsking, setAsking] = useState(false);
  useKeptFocus(order.can_cancel || isAsking);
  const form = useForm(async () => {
    // After a refusal too: it means that the order has moved on.
    await api
      .call(cancelOrder, { params: { reference: order.reference_number }, body: {} })
      .finally(revalidate);
    setAsking(false);
    toast.show({ type: 'success', message: 'Your order has been cancelled' });
  });

  return (
    <>
      {order.can_cancel && (
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          Cancel order
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title="Cancel this order?"
          form={form}
          confirm="Yes, cancel it"
          keep="Keep the order"
          onClose={() => setAsking(false)}
        >
          <Text tone="muted">
            {order.payment.status === 'unpaid'
              ? 'You have not been charged, and will not be.'
              : 'Your money goes back the way that you paid.'}
          </Text>
        </ConfirmDialog>
      )}
    </>
  );
}
