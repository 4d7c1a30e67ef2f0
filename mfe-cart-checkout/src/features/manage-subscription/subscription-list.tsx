import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import {
  ButtonLink,
  Card,
  Container,
  EmptyState,
  formatAed,
  Heading,
  Notice,
  repeatIcon,
  Row,
  Stack,
  t,
  Text,
  TextLink,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ItemList } from '../../entities/line-item/item-list';
import { MANAGE_PATH } from '../../entities/subscription/subscription-labels';
import { everyLabel } from '../../entities/subscription/subscription-plan';
import { outlookOf, Status } from './subscription-status';

const Root = styled(Container)({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 24,
  maxInlineSize: 760,
  paddingBlockStart: 36,
});

function Entry({ subscription }: { subscription: Subscription }): ReactNode {
  const { id, items, status, interval_months, total, waiting_for } = subscription;
  return (
    <Card as="article">
      <Stack gap={20}>
        <Row spread>
          <Heading size="panel">{outlookOf(subscription)}</Heading>
          <Status status={status} />
        </Row>
        {waiting_for && <Notice tone="warning">{waiting_for.message}</Notice>}
        <ItemList items={items} />
        <Row spread>
          <Text tone="muted">
            {everyLabel(interval_months)}
            {status !== 'cancelled' && ` · ${formatAed(total.amount)}`}
          </Text>
          <ButtonLink variant="secondary" to={`${MANAGE_PATH}/${id}`}>
            {status === 'cancelled' ? t('View') : t('Manage')}{' '}
            <VisuallyHidden>{items[0]?.product.name}</VisuallyHidden>
          </ButtonLink>
        </Row>
      </Stack>
    </Card>
  );
}

export function SubscriptionList({ subscriptions }: { subscriptions: Subscription[] }): ReactNode {
  const endedLast = [...subscriptions].sort(
    (a, b) => Number(a.status === 'cancelled') - Number(b.status === 'cancelled'),
  );
  return (
    <Root>
      <Stack gap={8}>
        <Text size="sm">
          <TextLink to="/account/profile">{t('Your account')}</TextLink>
        </Text>
        <Heading as="h1" size="page">
          {t('Subscriptions')}
        </Heading>
      </Stack>
      {endedLast.map((subscription) => (
        <Entry key={subscription.id} subscription={subscription} />
      ))}
      {subscriptions.length === 0 && (
        <EmptyState
          icon={repeatIcon}
          title={t('No subscriptions yet')}
          action={<ButtonLink to="/shop">{t('Browse the shop')}</ButtonLink>}
        >
          {t('Choose Subscribe on any product, and it will arrive before you run out.')}
        </EmptyState>
      )}
    </Root>
  );
}
