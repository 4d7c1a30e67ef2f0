import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { NewOrderForm } from '../../features/new-order/new-order-form';
import { Screen } from '../../features/screen/screen';
import { ORDERS } from '../../shared/layout/admin-sections';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="New order"
      lead="For a sale by phone or WhatsApp, at the shop's own prices and stock"
      back={{ to: ORDERS, label: 'Orders' }}
    >
      <NewOrderForm key={data?.key} customer={data} />
    </Screen>
  );
}
