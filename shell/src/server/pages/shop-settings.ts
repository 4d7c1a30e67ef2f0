import { getSettings } from '@afiya/contracts/shell/endpoints';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import { createApiClient, type Transport } from '@afiya/platform/host';

/** Reads the settings for each page. While the API is away, its error page keeps the last ones. */
export function createSettingsReader(): (transport: Transport) => Promise<Settings> {
  let last = settingsSlice.initial;
  return async (transport) => {
    const answer = await createApiClient(transport)
      .call(getSettings)
      .catch(() => undefined);
    if (answer) {
      const values = Object.fromEntries(answer.data.map(({ key, value }) => [key, value]));
      last = { ...settingsSlice.initial, ...values };
    }
    return last;
  };
}
