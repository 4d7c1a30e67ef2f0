import type { Order } from '@afiya/contracts/cart-checkout/order';
import { checkoutConfirmation, orderAftercare } from '@afiya/contracts/cart-checkout/slots';
import { Slot, useHost } from '@afiya/platform';
import {
  ButtonLink,
  Card,
  cardIcon,
  checkIcon,
  closeIcon,
  Heading,
  Icon,
  RecallNotices,
  Spinner,
  Stack,
  t,
  Text,
  TextLink,
  truckIcon,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Totals } from '../../entities/cart/cart-totals';
import { useCart } from '../../entities/cart/use-cart';
import { ItemList } from '../../entities/line-item/item-list';
import { slotContents } from '../../entities/line-item/slot-contents';
import { placedOrders } from '../../entities/order/placed-orders';
import { Columns } from '../../shared/columns';
import { NextSteps } from '../../shared/next-steps';
import { SuccessMark } from '../../shared/success-mark';
import { AmountDue } from './amount-due';
import { CancelOrder } from './cancel-order';
import { discountNameOf, headlineOf } from './confirmation-wording';
import { OrderFacts } from './order-facts';
import { usePlacedOrder } from './use-placed-order';

const MARKS: Partial<Record<Order['status'], string>> = {
  pending_payment: cardIcon,
  delivery_failed: truckIcon,
  cancelled: closeIcon,
  returned: closeIcon,
};

export function Confirmation({
  order,
  token,
}: {
  order: Order;
  token: string | undefined;
}): ReactNode {
  usePlacedOrder(order, token);
  const { search } = useLocation();
  const [title, sentence] = headlineOf(order);
  const isWaiting = order.status === 'pending_payment';
  const isDue = Boolean(order.payment.due);
  const isLive = !isWaiting && order.status !== 'cancelled' && order.status !== 'returned';
  const hasCart = useCart().items.length > 0;
  // The cart has nothing to do with an order that staff took, or that another browser placed.
  const isOfThisCart = placedOrders(useHost())[0]?.reference === order.reference_number;
  const mayTryAgain =
    hasCart && isOfThisCart && order.status === 'cancelled' && order.documents.length === 0;
  const { reference_number, items, returnable, returns } = order;

  return (
    <Columns>
      <Stack gap={28}>
        <Stack gap={12} aria-live="polite">
          <SuccessMark data-live={!MARKS[order.status]}>
            {isWaiting && !isDue ? (
              <Spinner />
            ) : (
              <Icon path={MARKS[order.status] ?? checkIcon} size={28} />
            )}
          </SuccessMark>
          <Heading as="h1" size="page">
            {title}
          </Heading>
          <Text tone="muted">{sentence}</Text>
          {isWaiting && (
            <noscript>
              <TextLink to={{ search }}>{t('Check again')}</TextLink>
            </noscript>
          )}
        </Stack>
        <RecallNotices recalls={order.recalls} />
        <AmountDue order={order} />
        <OrderFacts order={order} />
        {order.status === 'delivered' && (
          <Slot
            slot={orderAftercare}
            props={{ reference_number, token, items, returnable, returns }}
          />
        )}
        <Slot
          slot={checkoutConfirmation}
          props={{
            ...slotContents(order, order.items),
            reference_number: order.reference_number,
            status: order.status,
            delivery_fee: order.delivery_fee.amount,
          }}
        />
        <NextSteps>
          {mayTryAgain ? (
            <ButtonLink to="/checkout">{t('Back to checkout')}</ButtonLink>
          ) : (
            <ButtonLink to="/shop" variant={order.payment.due?.url ? 'secondary' : 'primary'}>
              {t('Continue shopping')}
            </ButtonLink>
          )}
          {isLive && (
            <ButtonLink variant="secondary" to={`/track-order?reference=${order.reference_number}`}>
              {t('Track order')}
            </ButtonLink>
          )}
          {order.can_cancel && <CancelOrder order={order} token={token} />}
        </NextSteps>
      </Stack>
      <Card as="section" aria-label={t('Order summary')}>
        <Stack gap={20}>
          <Heading size="panel">{t('Order summary')}</Heading>
          <ItemList items={order.items} />
          <Totals {...order} discountName={discountNameOf(order)} />
        </Stack>
      </Card>
    </Columns>
  );
}
