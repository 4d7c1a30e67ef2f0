import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<Record<string, string>> {
  const { data } = await host.api.call(getSettings, {}, { signal });
  return Object.fromEntries(data.map(({ key, value }) => [key, String(value)]));
}
