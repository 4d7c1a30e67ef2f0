import type { DeliveredOrder } from '@afiya/contracts/cart-checkout/slots';
import {
  Badge,
  Bdi,
  color,
  formatAed,
  formatDubaiDate,
  joinParts,
  rich,
  Row,
  Stack,
  t,
  Text,
  TextLink,
  type BadgeTone,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

type Case = NonNullable<DeliveredOrder['returns']>[number];

const TONES: Record<string, BadgeTone> = {
  requested: 'warning',
  approved: 'info',
  received: 'info',
  declined: 'danger',
  refunded: 'success',
  replaced: 'success',
};

const NEXT: Record<string, string> = {
  requested: t('We will tell you when we have looked at it.'),
  approved: t('Please keep the items with their packaging.'),
  received: t('The items have reached us. Your refund or replacement is next.'),
};

const Root = styled(Stack)({
  overflowWrap: 'anywhere',
  '&:not(:last-child)': { paddingBlockEnd: 18, borderBlockEnd: `1px solid ${color.line}` },
  '& bdi': { whiteSpace: 'pre-line' },
});

function outcomeOf({ status, refunded, replacement }: Case): ReactNode {
  if (replacement)
    return rich('Replaced by order <link>{reference}</link>, at no charge.', {
      reference: replacement,
      link: <TextLink to={`/track-order?reference=${replacement}`} />,
    });
  return refunded?.amount
    ? t('Refund: {amount}', { amount: formatAed(refunded.amount) })
    : NEXT[status];
}

export function ReturnCase({
  one,
  items,
}: {
  one: Case;
  items: DeliveredOrder['items'];
}): ReactNode {
  const outcome = outcomeOf(one);
  return (
    <Root gap={8}>
      <Row spread>
        <Badge tone={TONES[one.status] ?? 'neutral'}>{one.status_label}</Badge>
        <Text size="sm" tone="muted">
          {t('Asked on {date}', { date: formatDubaiDate(one.requested_at) })}
        </Text>
      </Row>
      {one.lines.map(({ line_id, quantity }) => {
        const item = items.find((each) => each.line_id === line_id);
        return (
          <Text key={line_id} strong>
            <Bdi>{joinParts([item?.product.name, item?.variant.value])}</Bdi> ·{' '}
            {t('Qty {count}', { count: quantity })}
          </Text>
        );
      })}
      <Text size="sm" tone="muted">
        {rich('Reason: {reason}', { reason: <bdi>{one.reason}</bdi> })}
      </Text>
      {one.reply && (
        <Text size="sm">{rich('Our reply: {reply}', { reply: <bdi>{one.reply}</bdi> })}</Text>
      )}
      {outcome && <Text size="sm">{outcome}</Text>}
    </Root>
  );
}
