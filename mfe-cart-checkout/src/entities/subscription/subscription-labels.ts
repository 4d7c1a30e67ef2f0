import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { joinParts, t } from '@afiya/shared-ui';

export const MANAGE_PATH = '/subscription/manage';

export const cardTerms = (provider: string): string =>
  t(
    '{provider} saves your card, and you allow us to charge it for each order until you cancel. We email you the price five days ahead, and no item then costs more. We keep only the card’s brand and last four digits.',
    { provider },
  );

export const discountName = (percent: number): string =>
  t('{percent}% for subscribing', { percent });

export function paymentLabel({ card, payment_label }: Subscription): string {
  if (!card) return payment_label ?? '';
  return t('{brand} ending in {digits}', {
    brand: card.brand.charAt(0).toUpperCase() + card.brand.slice(1),
    digits: card.last4,
  });
}

export function addressLines({ address, delivery_method }: Subscription): string[] {
  if (!address) return [t(DELIVERY_NAMES.pickup)];
  return [
    t(DELIVERY_NAMES[delivery_method === 'express' ? 'express' : 'standard']),
    buildingOf(address),
    address.street,
    joinParts([address.area, t(address.emirate)]),
  ].filter(Boolean);
}

export const recipientLines = ({ customer }: Subscription): string[] =>
  customer ? [`${customer.first_name} ${customer.last_name}`, customer.phone_number] : [];
