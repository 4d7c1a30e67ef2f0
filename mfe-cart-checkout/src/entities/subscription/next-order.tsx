import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Card, Heading, Stack, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CartNotices } from '../cart/cart-notices';
import { Totals } from '../cart/cart-totals';
import { ItemList } from '../line-item/item-list';
import { discountName } from './subscription-labels';

export function NextOrder({
  subscription,
  children,
}: {
  subscription: Subscription;
  children?: ReactNode;
}): ReactNode {
  const title = subscription.next_order_on ? t('Your next order') : t('Items');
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
            ? t('No item will cost more than we told you. If a price falls, you pay less.')
            : t('At today’s prices. We email you each order’s price five days ahead.')}
        </Text>
      </Stack>
    </Card>
  );
}
