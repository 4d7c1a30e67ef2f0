import type { NewCoupon } from '@afiya/contracts/backoffice/coupons';
import { settingDefaults, type EditableSettings } from '@afiya/contracts/backoffice/settings';
import { DEMO_SETTINGS } from '../../domains/merchant';

export const DEMO_CODES: NewCoupon[] = [
  { code: 'WELCOME10', percent_off: 10, featured: true },
  { code: 'SAVE25', amount_off: 25, min_total: 250, featured: true },
];

/** The demo's values for whatever the merchant has not set. */
export function demoSettings(current: EditableSettings): Partial<EditableSettings> {
  const isUnset = (key: keyof EditableSettings) => current[key] === settingDefaults[key];
  // The demo's Arabic name is no translation of a name that the merchant chose.
  const unset = (Object.keys(DEMO_SETTINGS) as (keyof EditableSettings)[]).filter(
    (key) => isUnset(key) && (key !== 'shop_name_ar' || isUnset('shop_name')),
  );
  return Object.fromEntries(unset.map((key) => [key, DEMO_SETTINGS[key]]));
}
