import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import { say, type Translator, type Wording } from '../../../core/language/translator';

/** What has changed unasked, before it is put in its reader's language. */
export interface Notice {
  code: string;
  message: Wording;
}

export function viewNotices(notices: Notice[], t: Translator): CartNotice[] {
  return notices.map(({ code, message }) => ({ code, message: say(t, message) }));
}
