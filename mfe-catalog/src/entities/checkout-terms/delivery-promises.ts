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

export function deliveryPromises(
  settings: Settings,
  dates?: CheckoutTerms['promises'],
): ShopPromise[] {
  const express = deliveryCost(settings, 'express').replace(/^f/, 'F');
  const standard = deliveryCost(settings, 'standard').replace(/^f/, 'F');
  return [
    {
      icon: boltIcon,
      title: t('Express within 4 hours'),
      text: `${t('Dubai only, 09:00 AM to 06:00 PM')}\n${express}`,
      when: dates?.express,
    },
    {
      icon: truckIcon,
      title: t('Standard within 1 to 2 days'),
      text: `${t('To every emirate')}\n${standard}`,
      when: dates?.standard,
    },
    {
      icon: storeIcon,
      title: t('Free store pickup'),
      text: t('Open 7 days a week, 10AM to 10PM'),
      when: dates?.pickup,
    },
  ];
}
