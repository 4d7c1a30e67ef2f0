import { getToday, type Today } from '@afiya/contracts/backoffice/today';
import type { LoaderArgs } from '@afiya/platform';

export function loader({ host, signal }: LoaderArgs): Promise<Today> {
  return host.api.call(getToday, {}, { signal });
}
