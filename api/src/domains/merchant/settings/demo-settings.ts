import type { EditableSettings } from '@afiya/contracts/backoffice/settings';

/** No tax or licence number: an invented one could end up on a real invoice. */
export const DEMO_SETTINGS: Partial<EditableSettings> = {
  languages: 'en,ar',
  shop_name: 'Afiya',
  shop_tagline: 'Supplements, vitamins, beauty and organic goods, delivered across the Emirates.',
  shop_tagline_ar: 'مكملات وفيتامينات ومنتجات تجميل وأغذية عضوية، نوصلها إلى جميع الإمارات.',
  shop_name_ar: 'عافية',
  shop_email: 'hello@example.com',
  shop_phone: '+971 4 000 0000',
  store_address: 'Ground Floor, Demo Mall, Dubai',
  store_address_ar: 'الطابق الأرضي، ديمو مول، دبي',
  legal_name: 'Afiya Demo Trading LLC',
  legal_name_ar: 'عافية التجريبية للتجارة ذ.م.م',
  delivery_fee: 15.75,
  free_delivery_threshold: 200,
  express_delivery_fee: 26.25,
  express_free_delivery_threshold: 400,
  subscription_discount_percent: 10,
};
