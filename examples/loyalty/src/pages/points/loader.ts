import type { LoaderArgs } from '@afiya/platform';
import { getAccount, type Account } from '../../entities/points/endpoints';

export function loader({ host, signal }: LoaderArgs): Promise<Account> {
  return host.api.call(getAccount, {}, { signal });
}
