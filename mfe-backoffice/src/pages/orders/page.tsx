import type { PageProps } from '@afiya/platform';
import { ButtonLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { METHODS, STATUSES } from '../../entities/order/order-labels';
import { OrderList } from '../../features/orders/order-list';
import { Screen } from '../../features/screen/screen';
import { CASH, COURIERS, NEW_ORDER } from '../../shared/layout/admin-sections';
import { Search, Views } from '../../shared/lists/list-filters';
import { useCan } from '../../shared/use-can';
import type { loader } from './loader';

const { unknown, pending_payment, ...steps } = STATUSES;

const VIEWS = {
  '': 'All',
  to_send: 'To send',
  pickups: 'To collect',
  ...Object.fromEntries(
    Object.entries({ ...steps, pending_payment }).map(([status, { label }]) => [status, label]),
  ),
  returns: 'Open returns',
  express: METHODS.express,
  pickup: METHODS.pickup,
  payment_problems: 'Stuck payments',
};

export function Page({ data: { data, meta, filter } }: PageProps<typeof loader>): ReactNode {
  const actions = (
    <>
      <ButtonLink to={NEW_ORDER} size="sm">
        New order
      </ButtonLink>
      <ButtonLink to={COURIERS} variant="secondary" size="sm">
        Couriers
      </ButtonLink>
      <ButtonLink to={CASH} variant="secondary" size="sm">
        Cash
      </ButtonLink>
    </>
  );
  return (
    <Screen title="Orders" actions={useCan('manager') && actions}>
      <Search label="Number, phone, e-mail or name" />
      <Views of={VIEWS} />
      <OrderList key={JSON.stringify(filter)} data={data} meta={meta} filter={filter} />
    </Screen>
  );
}
