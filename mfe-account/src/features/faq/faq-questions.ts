import { deliveryRate, type DeliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import type { Settings } from '@afiya/contracts/shell/settings';
import { formatAed } from '@afiya/shared-ui';

export type Question = [question: string, answer: string, link?: [label: string, to: string]];

function cost({ fee, freeFrom }: DeliveryRate): string {
  if (freeFrom === 0) return 'free';
  return formatAed(fee) + (freeFrom === null ? '' : `, and free from ${formatAed(freeFrom)}`);
}

/** By topic. Fees come from the settings, so that the answers cannot drift from the checkout. */
export function questionsFor(shop: Settings): Record<string, Question[]> {
  return {
    Delivery: [
      [
        'Where do you deliver?',
        'To Dubai, Abu Dhabi, Al Ain, Sharjah, Ajman, Fujairah, Ras Al Khaimah and Umm Al Quwain. We do not deliver outside the UAE.',
      ],
      [
        'How long does delivery take?',
        'Standard delivery takes 1 to 2 days. In Dubai, an express order placed from 09:00 AM to 06:00 PM arrives within 4 hours.',
      ],
      [
        'What does delivery cost?',
        `Standard delivery is ${cost(deliveryRate(shop, 'standard'))}. Express is ${cost(deliveryRate(shop, 'express'))}. What counts is the total of your products after discounts.`,
      ],
      [
        'Can I collect my order?',
        'Yes, and it is free. Choose Store Pickup at checkout, and we will email you when it is ready. The store is open 7 days a week, 10AM to 10PM.',
        ['Find the store', '/contact'],
      ],
    ],
    'Orders and returns': [
      [
        'Where is my order?',
        'Its number shows how far it has come. Add the email or phone that you ordered with to see everything in it.',
        ['Track an order', '/track-order'],
      ],
      [
        'Can I cancel or change an order?',
        'You can cancel until it is packed, from your account or the link in your confirmation email. To change an order, cancel it and place a new one.',
        ['Your orders', '/account/order'],
      ],
      [
        'How do I return something?',
        'Our return policy says what can come back, and how.',
        ['Return policy', '/return-policy'],
      ],
      [
        'A product is out of stock. Will it be back?',
        'Leave your email on its page, and we will write once when it is.',
      ],
    ],
    'Prices and payment': [
      [
        'Do prices include VAT?',
        'Yes. Every price includes 5% VAT, and every sale gets a tax invoice in English and Arabic.',
      ],
      [
        'How can I pay?',
        'You can pay in cash when your order arrives. Checkout shows any other ways that are open to your order, such as a card or four interest-free payments.',
      ],
      [
        'Why does my promo code not work?',
        'A code may have a minimum total or a last day, and none can be used while Buy 1 Get 1 items are in your cart. The cart tells you which it is.',
      ],
    ],
    'Your account': [
      [
        'Do I need an account?',
        'No. If you open one later and confirm your email, the orders that you placed as a guest join it.',
        ['Create an account', '/register'],
      ],
      [
        'I have forgotten my password.',
        'Reset it, or sign in without one by a link that we email you.',
        ['Reset your password', '/forgot-password'],
      ],
      ['Who writes the ratings?', 'Only shoppers who have had the product delivered, once each.'],
      [
        'How do I see or delete my data?',
        'Your profile lets you download all of it, or delete your account. We keep only tax invoices and the orders behind them.',
        ['Your profile', '/account/profile'],
      ],
    ],
  };
}
