import type { NewCoupon } from '@afiya/contracts/backoffice/coupons';
import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { DEMO_SETTINGS } from '../../domains/merchant';

export const DEMO_CODES: NewCoupon[] = [
  { code: 'WELCOME10', percent_off: 10, featured: true },
  { code: 'SAVE25', amount_off: 25, min_total: 250, featured: true },
];

/** The demo's values for whatever the merchant has not set. */
export function demoSettings(current: EditableSettings): Partial<EditableSettings> {
  const unset = Object.entries(DEMO_SETTINGS).filter(
    ([key]) => !current[key as keyof EditableSettings],
  );
  return Object.fromEntries(unset);
}
