import type { CustomerSummary } from '@afiya/contracts/backoffice/customers';
import { Badge, formatAed, Row, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { nameOf } from '../../entities/customer/customer-name';
import { pluralise, shortDate } from '../../shared/formatting';
import { customerPath } from '../../shared/layout/admin-sections';
import { MutedText, WIDE } from '../../shared/layout/panel';
import { Lines, RowLink } from '../../shared/lists/list';

const Root = styled.li({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  gap: '2px 12px',
  '& > :last-of-type': { gridArea: '1/-2/span 2', alignContent: 'start', justifyItems: 'end' },
  [WIDE]: {
    gridTemplateColumns: 'minmax(0,5fr) minmax(0,4fr) 132px',
    alignItems: 'center',
    '& > :last-of-type': { gridArea: 'auto' },
  },
});

export function CustomerRow({ customer }: { customer: CustomerSummary }): ReactNode {
  const { last_order_at: lastOrder, last_address: address } = customer;
  return (
    <Root>
      <Lines>
        <Row gap={6}>
          <RowLink to={customerPath(customer.key)}>
            <bdi>{nameOf(customer)}</bdi>
          </RowLink>
          {customer.customer_id === null && <Badge>Guest</Badge>}
        </Row>
        <MutedText>{customer.email || 'No e-mail address'}</MutedText>
      </Lines>
      <Lines>
        <p>{customer.phone_number}</p>
        <MutedText>
          {lastOrder ? `Last order ${shortDate(lastOrder)}` : 'No order yet'}
          {address && ` · ${address.emirate}`}
        </MutedText>
      </Lines>
      <Lines>
        <Text strong>{formatAed(customer.spent.amount)}</Text>
        <MutedText>{pluralise(customer.orders_count, 'order')}</MutedText>
      </Lines>
    </Root>
  );
}
