import type { Translate } from '@afiya/contracts/i18n/format-message';
import { usePlatform } from '@afiya/platform/host';

/** One shell serves both languages on the server, so its words come from the request's platform. */
export const useTranslate = (): Translate => usePlatform().language.t;
