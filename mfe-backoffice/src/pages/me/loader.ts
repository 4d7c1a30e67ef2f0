import { getMembership, type Membership } from '@afiya/contracts/backoffice/membership';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<Membership> {
  return (await host.api.call(getMembership, {}, { signal })).data;
}
