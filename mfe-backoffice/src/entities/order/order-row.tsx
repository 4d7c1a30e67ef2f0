import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Badge, boltIcon, formatAed, Icon, Row, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { pluralise, shortDate } from '../../shared/formatting';
import { orderPath } from '../../shared/layout/admin-sections';
import { INSET, MutedText, WIDE } from '../../shared/layout/panel';
import { AboveRowLink, Lines, RowLink } from '../../shared/lists/list';
import { RowCheckbox } from '../../shared/lists/row-checkbox';
import { AdvanceButton } from './advance-button';
import {
  customerName,
  deadlineOf,
  describePayment,
  METHODS,
  STATUSES,
  unitsIn,
} from './order-labels';

const Root = styled.li({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'center',
  gap: '8px 12px',
  '&&[data-selectable]': { paddingInlineStart: `calc(${INSET} + 32px)` },
  '& > label': { position: 'absolute', insetBlock: 10, insetInlineStart: INSET },
  '& > div:nth-of-type(even)': { justifyItems: 'end', justifySelf: 'end' },
  [WIDE]: {
    gridTemplateColumns: 'minmax(0,5fr) minmax(0,4fr) 112px 144px',
    '& > div:nth-of-type(2)': { gridArea: '1/3' },
  },
});

export function OrderBadges({ order }: { order: ManagedOrder }): ReactNode {
  const { hold } = order.handling;
  const { label, tone } = order.handling.nothing_to_send
    ? ({ label: 'All refunded: cancel it', tone: 'danger' } as const)
    : order.former_number && order.status === 'placed'
      ? ({ label: 'Not sent', tone: 'warning' } as const)
      : STATUSES[order.status];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      {order.returns?.some(({ status }) =>
        ['requested', 'approved', 'received'].includes(status),
      ) && <Badge tone="warning">Return open</Badge>}
      {hold && (
        <Badge tone="danger">{hold.cause === 'recalled' ? 'Held: recall' : 'Held: too old'}</Badge>
      )}
      {order.former_number && <Badge>Imported</Badge>}
      {order.delivery_method === 'express' && (
        <Badge tone="offer">
          <Icon path={boltIcon} size={13} />
          Express
        </Badge>
      )}
    </>
  );
}

interface Props {
  order: ManagedOrder;
  /** With it, the row shows the order's deadline, and not when it was placed. */
  now?: string;
  selection?: { isChosen: boolean; onChoose(isChosen: boolean): void };
}

export function OrderRow({ order, now, selection }: Props): ReactNode {
  const deadline = now ? deadlineOf(order, now) : undefined;
  const place = order.address?.emirate || METHODS[order.delivery_method];
  return (
    <Root data-selectable={selection && true}>
      {selection && (
        <RowCheckbox>
          <input
            type="checkbox"
            aria-label={`Select ${order.reference_number}`}
            checked={selection.isChosen}
            onChange={({ target }) => selection.onChoose(target.checked)}
          />
        </RowCheckbox>
      )}
      <Lines>
        <p>
          <RowLink to={orderPath(order.reference_number)}>
            <bdi>{customerName(order)}</bdi>
          </RowLink>{' '}
          <MutedText>· {pluralise(unitsIn(order), 'item').replace(' ', '\u00a0')}</MutedText>
        </p>
        <MutedText>{order.former_number ?? order.reference_number}</MutedText>
      </Lines>
      <Lines>
        <Text strong>{formatAed(order.total.amount)}</Text>
        {/* An old shop's name for a way of paying can be too long for a row. */}
        <MutedText>
          {order.former_number && order.payment.status === 'paid' ? 'Paid' : describePayment(order)}
        </MutedText>
      </Lines>
      <Lines>
        <Row gap={4}>
          <OrderBadges order={order} />
        </Row>
        <MutedText>
          <Text as="span" tone={deadline?.isLate ? 'danger' : undefined} strong={deadline?.isLate}>
            {deadline?.text ?? shortDate(order.created_at)}
          </Text>{' '}
          · {place}
        </MutedText>
      </Lines>
      <AboveRowLink>
        <AdvanceButton order={order} />
      </AboveRowLink>
    </Root>
  );
}
