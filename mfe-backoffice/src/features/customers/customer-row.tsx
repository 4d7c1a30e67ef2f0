import type { CustomerSummary } from '@afiya/contracts/backoffice/customers';
import { Badge, formatAed, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { nameOf } from '../../entities/customer/customer-name';
import { pluralise, shortDate } from '../../shared/formatting';
import { customerPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { FigureRow, Lines, RowLink } from '../../shared/lists/list';

export function CustomerRow({ customer }: { customer: CustomerSummary }): ReactNode {
  const { last_order_at: lastOrder, last_address: address } = customer;
  return (
    <FigureRow>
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
    </FigureRow>
  );
}
