import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Card, Heading, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ItemList } from '../cart-parts/item-list';
import { Totals } from '../cart-parts/totals';
import { Notices } from './notices';
import { discountName } from './wording';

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
        <Notices notices={subscription.notices} />
        {children}
        <Totals
          {...subscription}
          coupon_code={null}
          discountName={discountName(subscription.discount_percent)}
        />
        <Text size="xs" tone="muted">
          At today’s prices. Each order is priced on its day.
        </Text>
      </Stack>
    </Card>
  );
}
