import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { fontSize, formatAed, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Panel, MutedText } from '../../shared/layout/panel';
import { shortMoment } from '../../shared/formatting';
import { customerName, METHODS, STATUSES } from '../../entities/order/order-labels';
import { Lines, Rows } from '../../shared/lists/list';

const Block = styled(Lines)({ fontSize: fontSize.sm, '& a': { paddingBlock: 3 } });

const CANCELLED_BECAUSE: Record<string, string> = {
  shopper: 'By the shopper',
  operator: 'By the shop',
  refunded: 'It was refunded in full',
  replaced: 'The shopper checked out again',
  declined: 'The payment was declined',
  too_late: 'The payment came too late',
};

export function Address({ order: { address } }: { order: ManagedOrder }): ReactNode {
  if (!address) return null;
  const landmark = address.nearest_landmark && `Near ${address.nearest_landmark}`;
  return [address.building, address.street, address.area, address.emirate, landmark]
    .filter(Boolean)
    .map((line, at) => (
      <p key={at}>
        <bdi>{line}</bdi>
      </p>
    ));
}

export function Details({ order }: { order: ManagedOrder }): ReactNode {
  const { email, phone_number: phone } = order.customer;
  return (
    <>
      <Panel
        title="Customer"
        aside={
          email && (
            <TextLink to={`/admin/orders?q=${encodeURIComponent(email)}`}>
              All their orders
            </TextLink>
          )
        }
      >
        <Block>
          <Text strong dir="auto">
            {customerName(order)}
          </Text>
          {phone && <a href={`tel:${phone}`}>{phone}</a>}
          {email && <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>}
        </Block>
      </Panel>
      <Panel title="Delivery" aside={METHODS[order.delivery_method]}>
        <Block>
          <Address order={order} />
          <MutedText>Promised: {order.promise}</MutedText>
        </Block>
      </Panel>
      {order.documents.length > 0 && (
        <Panel title="Tax documents">
          <Block>
            {order.documents.map(({ kind, number, url }) => (
              <a key={number} href={url} target="_blank" rel="noreferrer">
                {kind === 'invoice' ? 'Invoice' : 'Credit note'} {number}
              </a>
            ))}
          </Block>
        </Panel>
      )}
    </>
  );
}

export function History({ order: { timeline, handling } }: { order: ManagedOrder }): ReactNode {
  const why = CANCELLED_BECAUSE[handling.cancel_reason ?? ''] ?? 'The payment was not completed';
  const events = [
    ...timeline.map(({ status, at }) => ({
      at,
      title: status === 'placed' ? 'Placed' : STATUSES[status].label,
      note: status === 'cancelled' ? why : '',
    })),
    ...handling.refunds.map(({ at, amount, reason, done, refusal, manual_note }) => ({
      at,
      title: `${done ? 'Refunded' : refusal ? 'Could not refund' : 'Refunding'} ${formatAed(amount.amount)}`,
      note: manual_note ? `${reason} · Settled by hand: ${manual_note}` : reason,
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return (
    <Panel title="History" flush>
      <Rows>
        {events.reverse().map(({ at, title, note }, place) => (
          <li key={place}>
            <Text strong>{title}</Text>
            <MutedText>
              {shortMoment(at)}
              {note && ' · '}
              <bdi>{note}</bdi>
            </MutedText>
          </li>
        ))}
      </Rows>
    </Panel>
  );
}
