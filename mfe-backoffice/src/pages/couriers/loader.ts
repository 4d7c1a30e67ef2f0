import { listCouriers, type Courier } from '@afiya/contracts/backoffice/couriers';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<Courier[]> {
  return (await host.api.call(listCouriers, {}, { signal })).data;
}
