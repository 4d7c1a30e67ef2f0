import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { Settings } from '@afiya/contracts/shell/settings';
import { boltIcon, formatAed, storeIcon, truckIcon } from '@afiya/shared-ui';

export interface ShopPromise {
  icon: string;
  title: string;
  /** It may have two lines. */
  text: string;
  /** The day or hour, for an order placed now. */
  when?: string | null;
}

/** "AED 15.75, free from AED 200.00". A threshold of 0 is met by every cart. */
export function deliveryCost(fee: number, freeFrom: number): string {
  return fee > 0 && freeFrom > 0 ? `${formatAed(fee)}, free from ${formatAed(freeFrom)}` : 'free';
}

export function deliveryPromises(
  settings: Settings,
  dates?: CheckoutTerms['promises'],
): ShopPromise[] {
  const cost = (fee: number, freeFrom: number) => deliveryCost(fee, freeFrom).replace(/^f/, 'F');
  const express = cost(settings.express_delivery_fee, settings.express_free_delivery_threshold);
  const standard = cost(settings.delivery_fee, settings.free_delivery_threshold);
  return [
    {
      icon: boltIcon,
      title: 'Express within 4 hours',
      text: `Dubai only, 09:00 AM to 06:00 PM\n${express}`,
      when: dates?.express,
    },
    {
      icon: truckIcon,
      title: 'Standard within 1 to 2 days',
      text: `To every emirate\n${standard}`,
      when: dates?.standard,
    },
    {
      icon: storeIcon,
      title: 'Free store pickup',
      text: 'Open 7 days a week, 10AM to 10PM',
      when: dates?.pickup,
    },
  ];
}
