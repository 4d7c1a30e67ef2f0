import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { PackingSlip } from '../../features/papers/packing-slip';
import { PaperPage, PaperTools } from '../../features/papers/paper';
import { MAIN_ID, ScreenTitle } from '../../features/screen/screen';
import { orderPath } from '../../shared/layout/admin-sections';
import type { loader } from '../order/loader';

export function Page({ data: order }: PageProps<typeof loader>): ReactNode {
  return (
    <PaperPage id={MAIN_ID} tabIndex={-1}>
      <ScreenTitle>{`Packing slip ${order.reference_number}`}</ScreenTitle>
      <PaperTools back={{ to: orderPath(order.reference_number), label: 'Back to the order' }} />
      <PackingSlip order={order} />
    </PaperPage>
  );
}
