import * as z from 'zod/mini';
import { emirateField } from '../cart-checkout/address';
import { DEFAULT_DELIVERY_RULES, type DeliveryRules } from '../cart-checkout/delivery-rules';
import { EMIRATES } from '../cart-checkout/vocabulary';
import { catalogSettingDefaults, catalogSettings } from '../catalog/settings';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, textField } from '../common/fields';
import { settingListSchema } from '../shell/endpoints';
import { MAX_SHELF_LIFE_DAYS } from './batch-fields';
import { brandDefaults, brandSettings } from './brand';

const amount = z.pipe(
  z.transform((value: number | string) =>
    typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value,
  ),
  dirhamsField,
);

const yesOrNo = z.boolean('Must be true or false');

const percent = 'Must be a percentage from 0 to 100';

function wholeNumberFrom(least: number, most: number) {
  const range = `Must be a whole number from ${least} to ${most}`;
  return z.int(range).check(z.gte(least, range), z.lte(most, range));
}

export const editableSettingsSchema = z.strictObject({
  shop_name: textField(80, 'The shop needs a name'),
  /** Shown on Arabic pages and in Arabic e-mail. The English name stands in while it is empty. */
  shop_name_ar: textField(80),
  languages: z.enum(['en', 'en,ar'], 'Must be en, or en,ar to add Arabic'),
  shop_email: z.union([z.literal(''), z.email()], 'Must be an e-mail address'),
  shop_phone: textField(40),
  whatsapp_number: z.string().check(z.regex(/^(\+\d{8,15})?$/, 'Must be like +971501234567')),
  store_address: textField(300),
  delivery_fee: amount,
  free_delivery_threshold: amount,
  /** The fee is charged whatever the total. Setting the threshold alone turns this off. */
  free_delivery_never: yesOrNo,
  express_delivery_fee: amount,
  express_free_delivery_threshold: amount,
  express_free_delivery_never: yesOrNo,
  /**
   * The largest cash order. One shopper's undelivered cash orders may total twice this. 0 turns
   * cash off.
   */
  cod_max_total: amount,
  /** Added to a delivered order that is paid in cash, VAT included. */
  cod_fee: amount,
  /** Where cash is not offered, with commas between. */
  cod_excluded_emirates: z
    .string()
    .check(
      z.refine(
        (list) =>
          list === '' ||
          list.split(',').every((name) => emirateField.safeParse(name.trim()).success),
        `Must be some of ${EMIRATES.join(', ')}, with commas between`,
      ),
    ),
  subscription_discount_percent: z.number(percent).check(z.gte(0, percent), z.lte(100, percent)),
  /** A batch is sold only while it has this many days left. */
  min_shelf_life_days: wholeNumberFrom(0, MAX_SHELF_LIFE_DAYS),
  /** These two e-mails go only to those who have agreed to marketing. */
  cart_reminders: yesOrNo,
  cart_reminder_hours: wholeNumberFrom(1, 72),
  review_requests: yesOrNo,
  review_request_days: wholeNumberFrom(0, 60),
  // For tax invoices, which give the seller in both languages.
  legal_name: textField(160),
  legal_name_ar: textField(160),
  store_address_ar: textField(300),
  tax_registration_number: z.string().check(z.regex(/^(\d{15})?$/, 'Must be 15 digits')),
  trade_licence_number: textField(40),
  ...catalogSettings,
  ...brandSettings,
});

/** Every one of these is public: keep secrets in the environment. */
export type EditableSettings = z.output<typeof editableSettingsSchema> & {
  /** Changed by a call of its own, and listed only as sentences. */
  delivery_rules: DeliveryRules;
};

export const settingDefaults: EditableSettings = {
  shop_name: 'My shop',
  shop_name_ar: '',
  languages: 'en',
  shop_email: '',
  shop_phone: '',
  whatsapp_number: '',
  store_address: '',
  delivery_fee: 0,
  free_delivery_threshold: 0,
  free_delivery_never: false,
  express_delivery_fee: 0,
  express_free_delivery_threshold: 0,
  express_free_delivery_never: false,
  cod_max_total: 5000,
  cod_fee: 0,
  cod_excluded_emirates: '',
  subscription_discount_percent: 0,
  min_shelf_life_days: 0,
  cart_reminders: false,
  cart_reminder_hours: 4,
  review_requests: false,
  review_request_days: 7,
  legal_name: '',
  legal_name_ar: '',
  store_address_ar: '',
  tax_registration_number: '',
  trade_licence_number: '',
  ...catalogSettingDefaults,
  ...brandDefaults,
  delivery_rules: DEFAULT_DELIVERY_RULES,
};

export const updateSettings = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/settings',
  summary: 'Change the settings that are named, and leave the rest',
  access: 'operator',
  body: z.partial(editableSettingsSchema),
  response: settingListSchema,
});
