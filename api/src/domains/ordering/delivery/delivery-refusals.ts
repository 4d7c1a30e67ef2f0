import { servedEmirates, type DeliveryRules } from '@afiya/contracts/cart-checkout/delivery-rules';
import {
  DELIVERY_NAMES,
  type DeliveryMethod,
  type Emirate,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { invalidField } from '../../../core/http/refusal';
import type { Wording } from '../../../core/language/translator';
import { expressHours, nameEmirates } from './delivery-phrases';
import { isDeliveryDay, isExpressOpen } from './delivery-promise';

/** Why an order cannot go as asked, with the field that is to blame. */
export interface Obstacle {
  field: 'delivery_method' | 'address.emirate';
  code: 'delivery_unavailable' | 'express_unavailable';
  message: Wording;
}

export function isOffered(rules: DeliveryRules, method: DeliveryMethod): boolean {
  if (method === 'pickup') return rules.pickup.offered;
  return (method === 'express' ? rules.express.emirates : servedEmirates(rules)).length > 0;
}

const ofExpress = (message: Wording): Obstacle => ({
  field: 'delivery_method',
  code: 'express_unavailable',
  message,
});

/** Whatever the time. */
export function whyNever(
  rules: DeliveryRules,
  method: DeliveryMethod,
  emirate?: Emirate,
): Obstacle | null {
  if (!isOffered(rules, method)) {
    const message: Wording = (t) =>
      t('{method} is not offered by this shop', { method: t(DELIVERY_NAMES[method]) });
    return method === 'express'
      ? ofExpress(message)
      : { field: 'delivery_method', code: 'delivery_unavailable', message };
  }
  if (method === 'pickup' || !emirate) return null;
  if (!servedEmirates(rules).includes(emirate)) {
    const message: Wording = (t) => t('We do not deliver to {emirate}', { emirate: t(emirate) });
    return { field: 'address.emirate', code: 'delivery_unavailable', message };
  }
  const { emirates } = rules.express;
  if (method === 'standard' || emirates.includes(emirate)) return null;
  return ofExpress((t) =>
    t('Express Delivery is only available in {places}', { places: nameEmirates(emirates, t) }),
  );
}

export function whyNotAt(
  now: Date,
  rules: DeliveryRules,
  method: DeliveryMethod,
  emirate?: Emirate,
): Obstacle | null {
  const never = whyNever(rules, method, emirate);
  if (never || method !== 'express' || isExpressOpen(rules, now)) return never;
  return ofExpress((t) =>
    isDeliveryDay(rules, now)
      ? t('Express Delivery is available for orders from {from} to {until}', expressHours(rules, t))
      : t('Express Delivery is not available today'),
  );
}

export function refuseObstacle(obstacle: Obstacle | null): void {
  if (obstacle) throw invalidField(obstacle.field, obstacle.message, obstacle.code);
}
