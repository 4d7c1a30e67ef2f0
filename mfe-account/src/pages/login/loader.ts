import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<{ settings: number }> {
  const { data } = await host.api.call(getSettings, {}, { signal });
  return { settings: data.length };
}
