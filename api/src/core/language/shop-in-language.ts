import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { Locale } from '@afiya/contracts/i18n/locale';

/** The settings, with the shop's name, tagline and address in that language where the merchant gave them. */
export function shopIn(locale: Locale, shop: EditableSettings): EditableSettings {
  if (locale === 'en') return shop;
  return {
    ...shop,
    shop_name: shop.shop_name_ar || shop.shop_name,
    shop_tagline: shop.shop_tagline_ar || shop.shop_tagline,
    store_address: shop.store_address_ar || shop.store_address,
  };
}
