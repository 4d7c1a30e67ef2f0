import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';

export const MANAGE_PATH = '/subscription/manage';

export const cardTerms = (provider: string): string =>
  `${provider} saves your card, and you allow us to charge it for each order until you cancel. We email you the price five days ahead, and no item then costs more. We keep only the card’s brand and last four digits.`;

export const discountName = (percent: number): string => `${percent}% for subscribing`;

export function paymentLabel({ card, payment_label }: Subscription): string {
  if (!card) return payment_label ?? '';
  return `${card.brand.charAt(0).toUpperCase()}${card.brand.slice(1)} ending in ${card.last4}`;
}

export function addressLines({ address, delivery_method }: Subscription): string[] {
  if (!address) return [DELIVERY_NAMES.pickup];
  return [
    DELIVERY_NAMES[delivery_method === 'express' ? 'express' : 'standard'],
    address.building,
    address.street,
    `${address.area}, ${address.emirate}`,
  ];
}

export const recipientLines = ({ customer }: Subscription): string[] =>
  customer ? [`${customer.first_name} ${customer.last_name}`, customer.phone_number] : [];
