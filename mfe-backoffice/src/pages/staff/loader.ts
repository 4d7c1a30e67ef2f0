import { listStaff } from '@afiya/contracts/backoffice/staff';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';

export function loader({ host, signal }: LoaderArgs): Promise<EndpointAnswer<typeof listStaff>> {
  return host.api.call(listStaff, {}, { signal });
}
