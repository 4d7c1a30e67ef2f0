import { getCustomer, type CustomerSummary } from '@afiya/contracts/backoffice/customers';
import type { LoaderArgs } from '@afiya/platform';
import { NEW_ORDER } from '../../shared/layout/admin-sections';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({ host, url, signal }: LoaderArgs): Promise<CustomerSummary | null> {
  const key = url.searchParams.get('customer');
  if (!key) return null;
  const { data } = await host.api
    .call(getCustomer, { params: { key } }, { signal })
    .catch(redirectIfMissing(NEW_ORDER, host, 'There is no such customer'));
  return data;
}
