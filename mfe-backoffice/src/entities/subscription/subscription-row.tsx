import type { SubscriptionSummary } from '@afiya/contracts/backoffice/subscriptions';
import { Badge, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { subscriptionPath } from '../../shared/layout/admin-sections';
import { MutedText, WIDE } from '../../shared/layout/panel';
import { Lines, RowLink, WrappingRow } from '../../shared/lists/list';
import { describeInterval, STATUSES } from './subscription-labels';

const Standing = styled(Lines)({ [WIDE]: { justifyItems: 'end' } });

export function SubscriptionRow({
  subscription,
  title,
}: {
  subscription: SubscriptionSummary;
  title: string;
}): ReactNode {
  const { id, status, items, failure, next_order_on: next } = subscription;
  const when = failure?.retry_on
    ? `next try ${shortDate(failure.retry_on)}`
    : next && `next order ${shortDate(next)}`;
  return (
    <WrappingRow>
      <Lines>
        <RowLink to={subscriptionPath(id)}>
          <bdi>{title}</bdi>
        </RowLink>
        <MutedText>
          <bdi>{items.map(({ quantity, name }) => `${quantity} × ${name}`).join(' · ')}</bdi>
        </MutedText>
      </Lines>
      <Standing>
        <Row gap={4}>
          {failure && <Badge tone="danger">Renewal failed</Badge>}
          <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        </Row>
        <MutedText>
          {[describeInterval(subscription.interval_months), when].filter(Boolean).join(', ')}
        </MutedText>
      </Standing>
    </WrappingRow>
  );
}
