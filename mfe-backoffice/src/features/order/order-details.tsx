import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { useSettings } from '@afiya/platform';
import { Badge, Row, Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BlockCashButton } from '../../entities/customer/block-cash-button';
import { ContactLines } from '../../entities/customer/contact-lines';
import { OrderAddress } from '../../entities/order/order-address';
import { customerName, METHODS } from '../../entities/order/order-labels';
import { customerPath } from '../../shared/layout/admin-sections';
import { MutedText, Panel, PlainButtonLink } from '../../shared/layout/panel';
import { useCan } from '../../shared/use-can';
import { whatsAppLink } from './whatsapp-links';

export function Details({ order }: { order: ManagedOrder }): ReactNode {
  const { email, phone_number: phone } = order.customer;
  const { parcel, handling } = order;
  const shop = useSettings();
  const isManager = useCan('manager');
  const isToConfirm = handling.cash_due.amount > 0 && ['placed', 'packed'].includes(order.status);
  return (
    <>
      <Panel
        title="Customer"
        aside={
          isManager &&
          phone && <TextLink to={customerPath(email || phone)}>All their orders</TextLink>
        }
      >
        <ContactLines>
          <Text strong dir="auto">
            {customerName(order)}
          </Text>
          {phone && <a href={`tel:${phone}`}>{phone}</a>}
          {email && <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>}
        </ContactLines>
        {phone && (
          <Row gap={8}>
            <PlainButtonLink
              variant="secondary"
              size="sm"
              href={whatsAppLink(order, shop, isToConfirm ? 'confirm' : 'plain')}
              target="_blank"
              rel="noreferrer"
            >
              {isToConfirm ? 'Confirm by WhatsApp' : 'WhatsApp'}
            </PlainButtonLink>
            {handling.is_cash_blocked ? (
              <Badge tone="danger">Cash is blocked</Badge>
            ) : (
              isManager &&
              order.payment.kind === 'cash' && <BlockCashButton email={email} phone={phone} />
            )}
          </Row>
        )}
      </Panel>
      <Panel title="Delivery" aside={METHODS[order.delivery_method]}>
        <ContactLines>
          <OrderAddress order={order} />
          {order.promise && <MutedText>Promised: {order.promise}</MutedText>}
        </ContactLines>
        {parcel && (
          <ContactLines>
            <Text strong dir="auto">
              {parcel.courier}
            </Text>
            {parcel.url ? (
              <a href={parcel.url} target="_blank" rel="noreferrer">
                {parcel.tracking_number}
              </a>
            ) : (
              <bdi>{parcel.tracking_number}</bdi>
            )}
          </ContactLines>
        )}
      </Panel>
      {order.documents.length > 0 && (
        <Panel title="Tax documents">
          <ContactLines>
            {order.documents.map(({ kind, number, url }) => (
              <a key={number} href={url} target="_blank" rel="noreferrer">
                {kind === 'invoice' ? 'Invoice' : 'Credit note'} {number}
              </a>
            ))}
          </ContactLines>
        </Panel>
      )}
    </>
  );
}
