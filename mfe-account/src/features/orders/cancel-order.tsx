import { cancelOrder, type Order } from '@afiya/contracts/cart-checkout/order';
import { isRefusal, useHost, type ToastOptions } from '@afiya/platform';
import { Button, t, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { ConfirmDialog } from '../../shared/forms/confirm-dialog';
import { useForm } from '../../shared/forms/use-form';
import { useRestoredFocus } from '../../shared/use-restored-focus';

function aboutMoney({ status, payment }: Order): string {
  // The provider may have taken the payment without the shop knowing yet.
  if (status === 'pending_payment') return t('Anything you paid will be refunded.');
  return payment.status === 'unpaid'
    ? t('You have not been charged, and will not be.')
    : t('Your money goes back the way that you paid.');
}

export function CancelOrder({ order }: { order: Order }): ReactNode {
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const [isAsking, setAsking] = useState(false);
  useRestoredFocus(order.can_cancel || isAsking);
  const form = useForm(async () => {
    const outcome = await api
      .call(cancelOrder, { params: { reference: order.reference_number }, body: {} })
      .then(
        (): ToastOptions => ({ type: 'success', message: t('Your order has been cancelled') }),
        (error: unknown): ToastOptions => {
          // The order's status has changed, so the confirmation dialog no longer applies.
          if (isRefusal(error)) return { type: 'danger', message: error.message };
          throw error;
        },
      )
      .finally(revalidate);
    setAsking(false);
    toast.show(outcome);
  });

  return (
    <>
      {order.can_cancel && (
        <Button variant="secondary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {t('Cancel order')}
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={t('Cancel this order?')}
          form={form}
          confirm={t('Yes, cancel it')}
          keep={t('Keep the order')}
          onClose={() => setAsking(false)}
        >
          <Text tone="muted">{aboutMoney(order)}</Text>
        </ConfirmDialog>
      )}
    </>
  );
}
