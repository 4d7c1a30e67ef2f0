import { getSettings } from '@afiya/contracts/shell/endpoints';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import { createApiClient } from '@afiya/platform/host';
import type { ApiTransport } from '../api-connection';

export interface SettingsReading {
  readonly settings: Settings;
  /** The API's revision when it gave them. */
  readonly revision?: string;
}

/** Reads the settings once for each revision. While the API is away, its error page keeps the last ones. */
export function createSettingsReader(): (
  api: ApiTransport,
  current?: string,
) => Promise<SettingsReading> {
  let last: SettingsReading = { settings: settingsSlice.initial };
  return async (api, current) => {
    if (current && last.revision === current) return last;
    let revision: string | undefined;
    const client = createApiClient(async (request) => {
      const answer = await api(request);
      revision = answer.revision;
      return answer;
    });
    const answer = await client.call(getSettings).catch(() => undefined);
    if (answer) {
      const values = Object.fromEntries(answer.data.map(({ key, value }) => [key, value]));
      last = { settings: { ...settingsSlice.initial, ...values }, revision };
    }
    return last;
  };
}
