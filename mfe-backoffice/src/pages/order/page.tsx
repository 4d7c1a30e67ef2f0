import { backOfficeOrder } from '@afiya/contracts/backoffice/slots';
import { Slot, type PageProps } from '@afiya/platform';
import { Notice, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Details, History } from '../../features/order/order-details';
import { OrderItems } from '../../features/order/order-items';
import { OrderActions } from '../../features/order/order-actions';
import { Columns, TWO_COLUMNS } from '../../shared/layout/panel';
import { Screen } from '../../features/screen/screen';
import { shortMoment } from '../../shared/formatting';
import { OrderBadges } from '../../entities/order/order-row';
import { PaymentProblemActions, describeProblem } from '../../entities/order/payment-problem';
import type { loader } from './loader';

/** On a phone the history comes last. Beside a second column, it follows the items. */
const Parts = styled(Columns)({
  [TWO_COLUMNS]: { gridTemplateRows: 'auto 1fr', '& > div': { gridRow: 'span 2' } },
});

export function Page({ data: order }: PageProps<typeof loader>): ReactNode {
  const problem = order.handling.payment_problem;
  return (
    <Screen
      title={order.reference_number}
      back={{ to: '/admin/orders', label: 'Orders' }}
      lead={
        <Row as="span" gap={6}>
          <OrderBadges order={order} />
          {shortMoment(order.created_at)}
          {order.subscription_id !== undefined && ' · Subscription'}
        </Row>
      }
      actions={<OrderActions order={order} />}
    >
      {problem && (
        <Notice tone="warning">
          <Stack gap={8}>
            <p>
              <b>{describeProblem(problem)}</b> <bdi>{problem.reason}</bdi>
            </p>
            <PaymentProblemActions reference={order.reference_number} problem={problem} />
          </Stack>
        </Notice>
      )}
      <Parts>
        <OrderItems order={order} />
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
        <History order={order} />
      </Parts>
    </Screen>
  );
}
