import type { Order } from '@afiya/contracts/cart-checkout/order';
import { checkoutConfirmation } from '@afiya/contracts/cart-checkout/slots';
import { Slot } from '@afiya/platform';
import {
  ButtonLink,
  Card,
  checkIcon,
  closeIcon,
  Heading,
  Icon,
  Spinner,
  Stack,
  t,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Totals } from '../../entities/cart/cart-totals';
import { useCart } from '../../entities/cart/use-cart';
import { ItemList } from '../../entities/line-item/item-list';
import { slotContents } from '../../entities/line-item/slot-contents';
import { Columns } from '../../shared/columns';
import { NextSteps } from '../../shared/next-steps';
import { SuccessMark } from '../../shared/success-mark';
import { CancelOrder } from './cancel-order';
import { headlineOf } from './confirmation-wording';
import { OrderFacts } from './order-facts';
import { usePlacedOrder } from './use-placed-order';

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
  const isLive = !isWaiting && order.status !== 'cancelled';
  const hasCart = useCart().items.length > 0;
  const mayTryAgain = hasCart && order.status === 'cancelled' && order.documents.length === 0;

  return (
    <Columns>
      <Stack gap={28}>
        <Stack gap={12} aria-live="polite">
          <SuccessMark data-live={isLive}>
            {isWaiting ? <Spinner /> : <Icon path={isLive ? checkIcon : closeIcon} size={28} />}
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
        <OrderFacts order={order} />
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
            <ButtonLink to="/shop">{t('Continue shopping')}</ButtonLink>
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
          <Totals {...order} />
        </Stack>
      </Card>
    </Columns>
  );
}
