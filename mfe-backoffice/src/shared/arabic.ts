import { getSettings } from '@afiya/contracts/shell/endpoints';
import { shopLocales } from '@afiya/contracts/i18n/locale';
import type { LoaderArgs } from '@afiya/platform';

/** For a control that holds Arabic. The back office around it stays in English. */
export const IN_ARABIC = { dir: 'rtl', lang: 'ar' } as const;

/** Asks the API, since the page's own settings are from before any change that was made here. */
export async function loadHasArabic({
  host,
  signal,
}: Pick<LoaderArgs, 'host' | 'signal'>): Promise<boolean> {
  const { data } = await host.api.call(getSettings, {}, { signal });
  const languages = data.find(({ key }) => key === 'languages')?.value;
  return shopLocales({ languages: String(languages) }).includes('ar');
}
