import { getMe, type Customer } from '@afiya/contracts/account/customer';
import { getMyConsent } from '@afiya/contracts/account/marketing';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({
  host,
  signal,
}: LoaderArgs): Promise<Customer & { getsMarketing: boolean }> {
  const [{ customer }, consent] = await Promise.all([
    host.api.call(getMe, {}, { signal }),
    host.api.call(getMyConsent, {}, { signal }),
  ]);
  return { ...customer, getsMarketing: consent.data.subscribed };
}
