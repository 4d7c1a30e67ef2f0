import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { CourierSheetPanel } from '../../features/couriers/courier-sheet-panel';
import { CouriersPanel } from '../../features/couriers/couriers-panel';
import { Screen } from '../../features/screen/screen';
import { ORDERS } from '../../shared/layout/admin-sections';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Couriers"
      lead="For a manifest, select orders in the list and choose Papers"
      back={{ to: ORDERS, label: 'Orders' }}
      narrow
    >
      <CouriersPanel couriers={data} />
      <CourierSheetPanel couriers={data} />
    </Screen>
  );
}
