import { deliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { Settings } from '@afiya/contracts/shell/settings';
import { boltIcon, formatAed, storeIcon, t, truckIcon } from '@afiya/shared-ui';

export interface ShopPromise {
  icon: string;
  title: string;
  /** It may have two lines. */
  text: string;
  /** The day or hour, for an order placed now. */
  when?: string | null;
}

/** "free", "AED 15.75" or "AED 15.75, free from AED 200.00". */
export function deliveryCost(settings: Settings, method: 'standard' | 'express'): string {
  const { fee, freeFrom } = deliveryRate(settings, method);
  if (freeFrom === 0) return t('free');
  if (freeFrom === null) return formatAed(fee);
  return t('{fee}, free from {total}', { fee: formatAed(fee), total: formatAed(freeFrom) });
}

/** The ways of delivery that the shop offers, in the API's words. */
export function deliveryPromises(
  settings: Settings,
  dates?: CheckoutTerms['promises'],
): ShopPromise[] {
  const ways = [
    {
      icon: boltIcon,
      title: settings.express_title,
      text: settings.express_terms,
      when: dates?.express,
    },
    {
      icon: truckIcon,
      title: settings.standard_title,
      text: settings.standard_terms,
      when: dates?.standard,
    },
    {
      icon: storeIcon,
      title: settings.pickup_headline,
      text: settings.store_hours,
      when: dates?.pickup,
    },
  ];
  return ways.flatMap(({ title, text = '', ...way }) => (title ? { ...way, title, text } : []));
}
