import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { shopIn } from '../../../core/language/shop-in-language';
import type { Translator } from '../../../core/language/translator';

/** Pages are sent these words and have none of their own, so the record holds what was shown. */
export const consentWording = (shop: EditableSettings, t: Translator): string =>
  t(
    'Send offers, news, cart reminders and review requests from {shop} to my inbox. I can unsubscribe at any time.',
    {
      shop: shopIn(t.locale, shop).shop_name,
    },
  );

export const withdrawalWording = (shop: EditableSettings, t: Translator): string =>
  t('Stop sending me offers, news, cart reminders and review requests from {shop}.', {
    shop: shopIn(t.locale, shop).shop_name,
  });
