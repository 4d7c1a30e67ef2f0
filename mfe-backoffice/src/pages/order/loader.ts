import { getAnyOrder, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { LoaderArgs } from '@afiya/platform';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({
  host,
  params: { reference = '' },
  signal,
}: LoaderArgs): Promise<ManagedOrder> {
  const { data } = await host.api
    .call(getAnyOrder, { params: { reference } }, { signal })
    .catch(redirectIfMissing('/admin/orders', host, 'There is no order with that number'));
  return data;
}
