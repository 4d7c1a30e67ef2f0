import { getDeliveryRules } from '@afiya/contracts/backoffice/delivery';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';

export function loader({
  host,
  signal,
}: LoaderArgs): Promise<EndpointAnswer<typeof getDeliveryRules>> {
  return host.api.call(getDeliveryRules, {}, { signal });
}
