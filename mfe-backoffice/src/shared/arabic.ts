import { shopLocales } from '@afiya/contracts/i18n/locale';
import { useSettings } from '@afiya/platform';

/** For a control that holds Arabic. The back office around it stays in English. */
export const IN_ARABIC = { dir: 'rtl', lang: 'ar' } as const;

export const useHasArabic = (): boolean => shopLocales(useSettings()).includes('ar');
