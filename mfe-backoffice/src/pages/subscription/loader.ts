import {
  getAnySubscription,
  type ManagedSubscription,
} from '@afiya/contracts/backoffice/subscriptions';
import type { LoaderArgs } from '@afiya/platform';
import { SUBSCRIPTIONS } from '../../shared/layout/admin-sections';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({
  host,
  params: { id = '' },
  signal,
}: LoaderArgs): Promise<ManagedSubscription> {
  const { data } = await host.api
    .call(getAnySubscription, { params: { id } }, { signal })
    .catch(redirectIfMissing(SUBSCRIPTIONS, host, 'There is no such subscription'));
  return data;
}
