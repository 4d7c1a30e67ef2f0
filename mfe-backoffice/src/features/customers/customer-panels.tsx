import type { CustomerDetail } from '@afiya/contracts/backoffice/customers';
import { Badge, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AddressLines, ContactLines } from '../../entities/customer/contact-lines';
import { pluralise } from '../../shared/formatting';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows } from '../../shared/lists/list';

export function ContactPanel({ customer }: { customer: CustomerDetail }): ReactNode {
  const { email, phone_number: phone, account } = customer;
  return (
    <Panel title="Contact" aside={account?.language === 'ar' && 'Prefers Arabic'}>
      <ContactLines>
        {phone && <a href={`tel:${phone}`}>{phone}</a>}
        {email && <a href={`mailto:${encodeURIComponent(email)}`}>{email}</a>}
        {account && !account.email_confirmed && (
          <MutedText>They have not confirmed this address.</MutedText>
        )}
        {customer.imported?.address && (
          <MutedText>
            In the old shop: <bdi>{customer.imported.address}</bdi>
          </MutedText>
        )}
      </ContactLines>
      {Boolean(customer.imported?.tags.length) && (
        <Row gap={4}>
          {customer.imported?.tags.map((tag) => (
            <Badge key={tag}>{tag}</Badge>
          ))}
        </Row>
      )}
    </Panel>
  );
}

export function AddressesPanel({ addresses }: Pick<CustomerDetail, 'addresses'>): ReactNode {
  return (
    <Panel title="Addresses" flush>
      {addresses.length === 0 ? (
        <Inset>
          <MutedText>None is saved, and no order has needed one.</MutedText>
        </Inset>
      ) : (
        <Rows>
          {addresses.map(({ address, is_saved, is_default, orders_count: count }, at) => (
            <li key={at}>
              <Lines>
                <AddressLines address={address} />
                <Row gap={6}>
                  {is_saved && (
                    <Badge tone={is_default ? 'info' : 'neutral'}>
                      {is_default ? 'Default' : 'Saved'}
                    </Badge>
                  )}
                  <MutedText>{count > 0 ? pluralise(count, 'order') : 'Not used yet'}</MutedText>
                </Row>
              </Lines>
            </li>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
