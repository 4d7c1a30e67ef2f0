import { cancelOrder, type Order } from '@afiya/contracts/cart-checkout/order';
import { isRefusal, useHost } from '@afiya/platform';
import { Button, Dialog, formatAed, Notice, Row, Stack, t, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { messageOf } from '../../entities/cart/cart-queue';
import { unpaidNoteOf } from '../../entities/payment/payment-note';

export function CancelOrder({
  order,
  token,
}: {
  order: Order;
  token: string | undefined;
}): ReactNode {
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const [stage, setStage] = useState<'closed' | 'asking' | 'cancelling'>('closed');
  const [failure, setFailure] = useState<string>();
  const isCharged = order.payment.status !== 'unpaid' && order.total.amount > 0;

  async function cancel(): Promise<void> {
    setStage('cancelling');
    setFailure(undefined);
    try {
      await api.call(cancelOrder, {
        params: { reference: order.reference_number },
        body: { token },
      });
      await revalidate();
      toast.show({ message: t('Your order has been cancelled'), type: 'success' });
    } catch (error) {
      if (!isRefusal(error)) {
        setFailure(messageOf(error));
        return setStage('asking');
      }
      // The order has moved on since the page was loaded, so asking again would be no use.
      setStage('closed');
      toast.show({ message: error.message, type: 'warning', persistent: true });
      await revalidate();
    }
  }

  const footer = (
    <Row>
      <Button data-autofocus onClick={() => setStage('closed')}>
        {t('Keep my order')}
      </Button>
      <Button variant="danger" busy={stage === 'cancelling'} onClick={cancel}>
        {t('Yes, cancel it')}
      </Button>
    </Row>
  );

  return (
    <>
      <Button variant="quiet" aria-haspopup="dialog" onClick={() => setStage('asking')}>
        {t('Cancel order')}
      </Button>
      <Dialog
        open={stage !== 'closed'}
        title={t('Cancel this order?')}
        onClose={() => setStage('closed')}
        footer={footer}
      >
        <Stack>
          <Text>
            {isCharged
              ? t('We will refund {amount} the way you paid.', {
                  amount: formatAed(order.total.amount - order.payment.refunded.amount),
                })
              : `${unpaidNoteOf(order)}.`}{' '}
            {t('This cannot be undone.')}
          </Text>
          {failure && <Notice tone="danger">{failure}</Notice>}
        </Stack>
      </Dialog>
    </>
  );
}
