import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { DELIVERY } from '../../shared/layout/admin-sections';

export interface Setting {
  key: keyof EditableSettings;
  label: string;
  hint?: string;
  kind?: 'amount' | 'percent' | 'count' | 'email' | 'tel' | 'url' | 'arabic' | 'languages';
  /** The error for a number that is left empty. */
  whenBlank?: string;
  /** For a free-delivery threshold: the setting that says that it is never free. */
  neverKey?: keyof EditableSettings;
}

const FEE_NEEDED = 'Enter the fee, or 0 for none';

interface Group {
  title: string;
  note: string;
  settings: Setting[];
  /** A screen with more on the subject. */
  more?: { to: string; label: string };
}

export const SETTING_GROUPS: Group[] = [
  {
    title: 'Shop details',
    note: 'On pages and in e-mail',
    more: { to: '/admin/storefront/brand', label: 'Logo, colours and type' },
    settings: [
      { key: 'shop_name', label: 'Shop name' },
      { key: 'shop_email', label: 'E-mail address', kind: 'email' },
      { key: 'shop_phone', label: 'Phone number', kind: 'tel' },
      { key: 'whatsapp_number', label: 'WhatsApp number', hint: 'Like +971501234567', kind: 'tel' },
      { key: 'store_address', label: 'Store address' },
    ],
  },
  {
    title: 'Arabic',
    note: 'The back office stays in English',
    settings: [
      { key: 'languages', label: 'Offer the shop in Arabic', kind: 'languages' },
      { key: 'shop_name_ar', label: 'Shop name in Arabic', kind: 'arabic' },
      {
        key: 'store_address_ar',
        label: 'Store address in Arabic',
        hint: 'Also on tax invoices',
        kind: 'arabic',
      },
    ],
  },
  {
    title: 'Tax invoices',
    note: 'Invoices already issued do not change',
    settings: [
      { key: 'legal_name', label: 'Legal name' },
      { key: 'legal_name_ar', label: 'Legal name in Arabic', kind: 'arabic' },
      { key: 'tax_registration_number', label: 'Tax registration number', hint: '15 digits' },
      { key: 'trade_licence_number', label: 'Trade licence number' },
    ],
  },
  {
    title: 'Delivery',
    note: 'In AED, with VAT',
    more: { to: DELIVERY, label: 'Rules by emirate, days, express and pickup' },
    settings: [
      { key: 'delivery_fee', label: 'Standard fee', kind: 'amount', whenBlank: FEE_NEEDED },
      {
        key: 'free_delivery_threshold',
        label: 'Standard is free',
        kind: 'amount',
        neverKey: 'free_delivery_never',
      },
      { key: 'express_delivery_fee', label: 'Express fee', kind: 'amount', whenBlank: FEE_NEEDED },
      {
        key: 'express_free_delivery_threshold',
        label: 'Express is free',
        kind: 'amount',
        neverKey: 'express_free_delivery_never',
      },
    ],
  },
  {
    title: 'Terms',
    note: '',
    settings: [
      {
        key: 'subscription_discount_percent',
        label: 'Subscription discount (%)',
        kind: 'percent',
        whenBlank: 'Enter a percentage, or 0 for no discount',
      },
      {
        key: 'cod_max_total',
        label: 'Largest cash order (AED)',
        hint: 'One shopper can have twice this undelivered. 0 turns cash off',
        kind: 'amount',
        whenBlank: 'Enter an amount, or 0 to take no cash',
      },
      {
        key: 'return_window_days',
        label: 'Days to return an order',
        kind: 'count',
        whenBlank: 'Enter a number of days',
      },
      {
        key: 'min_shelf_life_days',
        label: 'Least shelf life (days)',
        hint: 'A batch with fewer days left is not sold or sent',
        kind: 'count',
        whenBlank: 'Enter a number of days, or 0 to sell until the date',
      },
    ],
  },
  {
    title: 'Marketing tags',
    note: 'They load only with consent, and never here',
    settings: [
      { key: 'tag_manager_id', label: 'Google Tag Manager id', hint: 'Like GTM-ABC1234' },
      { key: 'ad_pixel_id', label: 'Meta pixel id' },
      {
        key: 'affiliate_script_url',
        label: 'Affiliate script',
        hint: 'Its https:// address',
        kind: 'url',
      },
      {
        key: 'email_identify_script_url',
        label: 'E-mail marketing script',
        hint: 'Its https:// address',
        kind: 'url',
      },
      {
        key: 'tag_extra_origins',
        label: 'Other hosts that tags may call',
        hint: 'https:// origins, with spaces between',
      },
    ],
  },
];

export const SETTINGS = SETTING_GROUPS.flatMap(({ settings }) => settings);
