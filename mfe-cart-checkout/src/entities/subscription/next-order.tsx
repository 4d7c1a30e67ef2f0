import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Card, Heading, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ItemList } from '../line-item/item-list';
import { CartNotices } from '../cart/cart-notices';
import { Totals } from '../cart/cart-totals';
import { discountName } from './subscription-labels';

export function NextOrder({
  subscription,
  children,
}: {
  subscription: Subscription;
  children?: ReactNode;
}): ReactNode {
  const title = subscription.next_order_on ? 'Your next order' : 'Items';
  return (
    <Card as="section" aria-label={title}>
      <Stack gap={20}>
        <Heading size="panel">{title}</Heading>
        <ItemList items={subscription.items} />
        <CartNotices notices={subscription.notices} />
        {children}
        <Totals
          {...subscription}
          coupon_code={null}
          discountName={discountName(subscription.discount_percent)}
        />
        <Text size="xs" tone="muted">
          {subscription.is_price_held
            ? 'No item will cost more than we told you. If a price falls, you pay less.'
            : 'At today’s prices. We email you each order’s price five days ahead.'}
        </Text>
      </Stack>
    </Card>
  );
}
