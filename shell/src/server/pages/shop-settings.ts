import type { Locale } from '@afiya/contracts/i18n/locale';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import { createApiClient } from '@afiya/platform/host';
import type { ApiTransport } from '../api-connection';
import { LANGUAGES } from '../languages';

export interface SettingsReading {
  readonly settings: Settings;
  /** The API's revision when it gave them. */
  readonly revision?: string;
}

/**
 * Reads the settings once for each revision and language. While the API is away, its error page
 * keeps the last ones.
 */
export function createSettingsReader(): (
  api: ApiTransport,
  current?: string,
  locale?: Locale,
) => Promise<SettingsReading> {
  const readings: Partial<Record<Locale, SettingsReading>> = {};
  return async (api, current, locale = 'en') => {
    const last = readings[locale];
    if (current && last?.revision === current) return last;
    let revision: string | undefined;
    const client = createApiClient(async (request) => {
      const answer = await api(request);
      revision = answer.revision;
      return answer;
    }, LANGUAGES[locale]);
    const answer = await client.call(getSettings).catch(() => undefined);
    if (answer) {
      const values = Object.fromEntries(answer.data.map(({ key, value }) => [key, value]));
      readings[locale] = { settings: { ...settingsSlice.initial, ...values }, revision };
    }
    return readings[locale] ?? { settings: readings.en?.settings ?? settingsSlice.initial };
  };
}
