// Free of zod, so that any page can import it.
import type { Settings } from '../shell/settings';

/** In dirhams, VAT included. */
export interface DeliveryRate {
  fee: number;
  /** The cart total that waives the fee: 0 when it is always free, and null when it never is. */
  freeFrom: number | null;
}

export type DeliverySettings = Pick<
  Settings,
  | 'delivery_fee'
  | 'free_delivery_threshold'
  | 'free_delivery_never'
  | 'express_delivery_fee'
  | 'express_free_delivery_threshold'
  | 'express_free_delivery_never'
>;

/** The one reading of the delivery settings, for whatever prices delivery or promises it. */
export function deliveryRate(shop: DeliverySettings, method: 'standard' | 'express'): DeliveryRate {
  const prefix = method === 'express' ? 'express_' : '';
  const fee = shop[`${prefix}delivery_fee`];
  const freeFrom = shop[`${prefix}free_delivery_never`]
    ? null
    : shop[`${prefix}free_delivery_threshold`];
  return { fee, freeFrom: fee > 0 ? freeFrom : 0 };
}
