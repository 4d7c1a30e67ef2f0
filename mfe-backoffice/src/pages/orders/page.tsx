import type { PageProps } from '@afiya/platform';
import { bagIcon, ButtonLink, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Screen } from '../../features/screen/screen';
import { OrderRow } from '../../entities/order/order-row';
import { METHODS, STATUSES } from '../../entities/order/order-labels';
import { Search, Views } from '../../shared/lists/list-filters';
import { List } from '../../shared/lists/list';
import type { loader } from './loader';

const { unknown, pending_payment, ...steps } = STATUSES;

const VIEWS = {
  '': 'All',
  to_send: 'To send',
  pickups: 'To collect',
  ...Object.fromEntries(
    Object.entries({ ...steps, pending_payment }).map(([status, { label }]) => [status, label]),
  ),
  express: METHODS.express,
  pickup: METHODS.pickup,
  payment_problems: 'Stuck payments',
};

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Orders"
      actions={
        <ButtonLink to="/admin/sales" variant="secondary" size="sm">
          Sales and VAT
        </ButtonLink>
      }
    >
      <Search label="Number, invoice, phone, e-mail or name" />
      <Views of={VIEWS} />
      <List
        meta={meta}
        noun="order"
        empty={
          <EmptyState title="No orders yet" icon={bagIcon}>
            The first one will show here, and on Today.
          </EmptyState>
        }
      >
        {data.map((order) => (
          <OrderRow key={order.reference_number} order={order} />
        ))}
      </List>
    </Screen>
  );
}
