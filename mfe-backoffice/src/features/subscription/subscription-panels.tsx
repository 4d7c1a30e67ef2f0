import type { ManagedSubscription } from '@afiya/contracts/backoffice/subscriptions';
import { Badge, formatAed, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { AddressLines, ContactLines } from '../../entities/customer/contact-lines';
import { nameOf } from '../../entities/customer/customer-name';
import { METHODS } from '../../entities/order/order-labels';
import { shortDate } from '../../shared/formatting';
import { customerPath, editPath } from '../../shared/layout/admin-sections';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, RowLink, Rows, SplitRow } from '../../shared/lists/list';
import { Thumbnail } from '../../shared/thumbnail';

interface Props {
  subscription: ManagedSubscription;
}

const Item = styled(SplitRow)({
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  '& > div:last-of-type': { justifyItems: 'end' },
});

export function NextOrderPanel({ subscription }: Props): ReactNode {
  const {
    next_order_on: next,
    discount,
    discount_percent: percent,
    delivery_fee: fee,
  } = subscription;
  const parts = [
    discount.amount > 0 && `After ${percent}% off`,
    fee.amount > 0 ? `Delivery ${formatAed(fee.amount)}` : 'No delivery fee',
  ];
  return (
    <Panel
      title={next ? `Next order, ${shortDate(next)}` : 'Items'}
      aside={subscription.is_price_held ? 'At no more than was announced' : "At today's prices"}
      flush
    >
      <Rows>
        {subscription.items.map(({ product, variant, quantity, total, available }) => (
          <Item key={variant.id}>
            <Thumbnail url={variant.media[0]?.url} />
            <Lines>
              <RowLink to={editPath(product.id)} dir="auto">
                {product.name}
              </RowLink>
              <MutedText dir="auto">
                {[variant.value, variant.sku].filter(Boolean).join(' · ')}
              </MutedText>
            </Lines>
            <Lines>
              <Text size="md" strong>
                × {quantity}
              </Text>
              {available ? (
                <MutedText>{formatAed(total.amount)}</MutedText>
              ) : (
                <Badge tone="danger">Not available</Badge>
              )}
            </Lines>
          </Item>
        ))}
        <SplitRow>
          <Lines>
            <Text strong>Total</Text>
            <MutedText>{parts.filter(Boolean).join(' · ')}</MutedText>
          </Lines>
          <Text size="md" strong>
            {formatAed(subscription.total.amount)}
          </Text>
        </SplitRow>
      </Rows>
    </Panel>
  );
}

export function DetailPanels({ subscription }: Props): ReactNode {
  const { account, customer: recipient, address, card, next_dates: dates } = subscription;
  return (
    <>
      <Panel
        title="Customer"
        aside={<TextLink to={customerPath(account.email)}>Orders and notes</TextLink>}
      >
        <ContactLines>
          <Text strong dir="auto">
            {nameOf(account)}
          </Text>
          <a href={`mailto:${encodeURIComponent(account.email)}`}>{account.email}</a>
          {subscription.language === 'ar' && <MutedText>Its e-mails are in Arabic.</MutedText>}
        </ContactLines>
      </Panel>
      <Panel title="Delivery" aside={METHODS[subscription.delivery_method]}>
        <ContactLines>
          {recipient && (
            <>
              <p dir="auto">{nameOf({ ...recipient, email: '' })}</p>
              {recipient.phone_number && (
                <a href={`tel:${recipient.phone_number}`}>{recipient.phone_number}</a>
              )}
            </>
          )}
          {address && <AddressLines address={address} />}
          {dates.length > 0 && (
            <MutedText>Next orders: {dates.map(shortDate).join(', ')}</MutedText>
          )}
        </ContactLines>
      </Panel>
      <Panel title="Payment">
        <Text size="sm">{card ? `Card ending in ${card.last4}` : subscription.payment_label}</Text>
      </Panel>
    </>
  );
}
