import { deliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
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

/** "free", "AED 15.75" or "AED 15.75, free from AED 200.00". */
export function deliveryCost(settings: Settings, method: 'standard' | 'express'): string {
  const { fee, freeFrom } = deliveryRate(settings, method);
  if (freeFrom === 0) return 'free';
  return formatAed(fee) + (freeFrom === null ? '' : `, free from ${formatAed(freeFrom)}`);
}

export function deliveryPromises(
  settings: Settings,
  dates?: CheckoutTerms['promises'],
): ShopPromise[] {
  const express = deliveryCost(settings, 'express').replace(/^f/, 'F');
  const standard = deliveryCost(settings, 'standard').replace(/^f/, 'F');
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
