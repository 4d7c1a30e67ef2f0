import type { PageProps } from '@afiya/platform';
import { Badge, Notice, Row, Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { PastOrderRow } from '../../entities/order/past-order-row';
import { describeInterval, STATUSES } from '../../entities/subscription/subscription-labels';
import { Screen } from '../../features/screen/screen';
import { SubscriptionActions } from '../../features/subscription/subscription-actions';
import { DetailPanels, NextOrderPanel } from '../../features/subscription/subscription-panels';
import { pluralise, shortDate } from '../../shared/formatting';
import { SUBSCRIPTIONS } from '../../shared/layout/admin-sections';
import { Columns, Panel } from '../../shared/layout/panel';
import { Rows } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: subscription }: PageProps<typeof loader>): ReactNode {
  const { id, status, failure, orders } = subscription;
  return (
    <Screen
      title={`Subscription ${id}`}
      back={{ to: SUBSCRIPTIONS, label: 'Subscriptions' }}
      lead={
        <Row as="span" gap={6}>
          <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
          {describeInterval(subscription.interval_months)}, since{' '}
          {shortDate(subscription.created_at)}
        </Row>
      }
      actions={<SubscriptionActions subscription={subscription} />}
    >
      {failure && (
        <Notice tone="warning">
          <b>
            {failure.reason} ({pluralise(failure.count, 'time')}).
          </b>{' '}
          {failure.retry_on
            ? `The next try is on ${shortDate(failure.retry_on)}.`
            : 'So it has paused.'}{' '}
          The shopper has been e-mailed a link to put it right.
        </Notice>
      )}
      <Columns>
        <Stack>
          <NextOrderPanel subscription={subscription} />
          {orders.length > 0 && (
            <Panel title="Latest orders" flush>
              <Rows>
                {orders.map((order) => (
                  <PastOrderRow key={order.reference_number} order={order} />
                ))}
              </Rows>
            </Panel>
          )}
        </Stack>
        <Stack>
          <DetailPanels subscription={subscription} />
        </Stack>
      </Columns>
    </Screen>
  );
}
