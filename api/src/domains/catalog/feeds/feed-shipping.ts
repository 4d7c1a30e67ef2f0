import {
  servedEmirates,
  standardDays,
  standardRate,
  type DeliveryTerms,
} from '@afiya/contracts/cart-checkout/delivery-rules';
import { element } from './xml';

/**
 * Standard delivery of one item at this price. Google has no regions for the UAE, and refuses a
 * feed that understates a fee, so it is told of the dearest emirate and the widest span of days.
 */
export function shippingElement(shop: DeliveryTerms, dirhams: number): string {
  const fees = servedEmirates(shop.delivery_rules).map((emirate) => {
    const { fee, freeFrom } = standardRate(shop, emirate);
    return freeFrom !== null && dirhams >= freeFrom ? 0 : fee;
  });
  if (fees.length === 0) return '';
  const { min, max } = standardDays(shop.delivery_rules);
  const fields = [
    element('g:country', 'AE'),
    element('g:service', 'Standard'),
    element('g:price', `${Math.max(...fees).toFixed(2)} AED`),
    element('g:min_handling_time', '0'),
    element('g:max_handling_time', shop.delivery_rules.cutoff ? '1' : '0'),
    element('g:min_transit_time', String(min)),
    element('g:max_transit_time', String(max)),
  ];
  return `<g:shipping>${fields.join('')}</g:shipping>`;
}
