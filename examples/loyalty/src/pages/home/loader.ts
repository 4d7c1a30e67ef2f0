import type { LoaderArgs } from '@afiya/platform';
import { listRewards, type Reward } from '../../entities/points/endpoints';

export function loader({ host, signal }: LoaderArgs): Promise<{ rewards: Reward[] }> {
  return host.api.call(listRewards, {}, { signal });
}
