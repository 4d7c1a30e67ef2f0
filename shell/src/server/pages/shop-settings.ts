import type { Locale } from '@afiya/contracts/i18n/locale';
import { getNavigation, getSettings } from '@afiya/contracts/shell/endpoints';
import { navigationSlice, type ShopNavigation } from '@afiya/contracts/shell/navigation';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import { createApiClient } from '@afiya/platform/host';
import type { ApiTransport } from '../api-connection';
import { LANGUAGES } from '../languages';

export interface SettingsReading {
  readonly settings: Settings;
  readonly navigation: ShopNavigation;
  /** The API's revision when it gave them. */
  readonly revision?: string;
}

/**
 * Reads the settings and the menus once for each revision and language. While the API is away, its error page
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
    const revisions = new Set<string | undefined>();
    const client = createApiClient(async (request) => {
      const answer = await api(request);
      revisions.add(answer.revision);
      return answer;
    }, LANGUAGES[locale]);
    const [answer, menus] = await Promise.all([
      client.call(getSettings).catch(() => undefined),
      client.call(getNavigation).catch(() => undefined),
    ]);
    const { settings, navigation } = last ??
      readings.en ?? { settings: settingsSlice.initial, navigation: navigationSlice.initial };
    if (answer) {
      const values = Object.fromEntries(answer.data.map(({ key, value }) => [key, value]));
      readings[locale] = {
        settings: { ...settingsSlice.initial, ...values },
        navigation: menus?.data ?? navigation,
        // Two answers from either side of a change belong to no one revision.
        revision: menus && revisions.size === 1 ? [...revisions][0] : undefined,
      };
    }
    return readings[locale] ?? { settings, navigation };
  };
}
