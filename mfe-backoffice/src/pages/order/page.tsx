import { backOfficeOrder } from '@afiya/contracts/backoffice/slots';
import { Slot, type PageProps } from '@afiya/platform';
import { Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { OrderBadges } from '../../entities/order/order-row';
import { OrderActions } from '../../features/order/order-actions';
import { Details } from '../../features/order/order-details';
import { OrderHistory } from '../../features/order/order-history';
import { OrderItems } from '../../features/order/order-items';
import { OrderNotices } from '../../features/order/order-notices';
import { ReturnsPanel } from '../../features/order/returns-panel';
import { Screen } from '../../features/screen/screen';
import { shortMoment } from '../../shared/formatting';
import { Columns, TWO_COLUMNS } from '../../shared/layout/panel';
import type { loader } from './loader';

/** On a phone the history comes last. Beside a second column, it follows the items. */
const Parts = styled(Columns)({
  [TWO_COLUMNS]: { gridTemplateRows: 'auto 1fr', '& > div:nth-of-type(2)': { gridRow: 'span 2' } },
});

export function Page({ data: order }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title={order.former_number ?? order.reference_number}
      back={{ to: '/admin/orders', label: 'Orders' }}
      lead={
        <Row as="span" gap={6}>
          <OrderBadges order={order} />
          {shortMoment(order.created_at)}
          {order.subscription_id !== undefined && ' · Subscription'}
        </Row>
      }
      actions={<OrderActions key={order.reference_number} order={order} />}
    >
      <OrderNotices order={order} />
      <Parts>
        <Stack>
          <ReturnsPanel order={order} />
          <OrderItems order={order} />
        </Stack>
        <Stack>
          <Details order={order} />
          <Slot
            slot={backOfficeOrder}
            props={{
              reference_number: order.reference_number,
              status: order.status,
              total: order.total.amount,
              customer_email: order.customer.email,
            }}
          />
        </Stack>
        <OrderHistory key={order.reference_number} order={order} />
      </Parts>
    </Screen>
  );
}
