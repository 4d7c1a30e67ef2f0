import { deliveryRate, type DeliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import type { Settings } from '@afiya/contracts/shell/settings';
import { formatAed, t } from '@afiya/shared-ui';

export type Question = [question: string, answer: string, link?: [label: string, to: string]];

function cost({ fee, freeFrom }: DeliveryRate): string {
  if (freeFrom === 0) return t('free');
  return freeFrom === null
    ? formatAed(fee)
    : t('{fee}, and free from {total}', { fee: formatAed(fee), total: formatAed(freeFrom) });
}

/** By topic. Fees come from the settings, so that the answers cannot drift from the checkout. */
export function questionsFor(shop: Settings): Record<string, Question[]> {
  return {
    [t('Delivery')]: [
      [
        t('Where do you deliver?'),
        t(
          'To Dubai, Abu Dhabi, Al Ain, Sharjah, Ajman, Fujairah, Ras Al Khaimah and Umm Al Quwain. We do not deliver outside the UAE.',
        ),
      ],
      [
        t('How long does delivery take?'),
        t(
          'Standard delivery takes 1 to 2 days. In Dubai, an express order placed from 09:00 AM to 06:00 PM arrives within 4 hours.',
        ),
      ],
      [
        t('What does delivery cost?'),
        t(
          'Standard delivery is {standard}. Express is {express}. What counts is the total of your products after discounts.',
          {
            standard: cost(deliveryRate(shop, 'standard')),
            express: cost(deliveryRate(shop, 'express')),
          },
        ),
      ],
      [
        t('Can I collect my order?'),
        t(
          'Yes, and it is free. Choose Store Pickup at checkout, and we will email you when it is ready. The store is open 7 days a week, 10AM to 10PM.',
        ),
        [t('Find the store'), '/contact'],
      ],
    ],
    [t('Orders and returns')]: [
      [
        t('Where is my order?'),
        t(
          'Its number shows how far it has come. Add the email or phone that you ordered with to see everything in it.',
        ),
        [t('Track an order'), '/track-order'],
      ],
      [
        t('Can I cancel or change an order?'),
        t(
          'You can cancel until it is packed, from your account or the link in your confirmation email. To change an order, cancel it and place a new one.',
        ),
        [t('Your orders'), '/account/order'],
      ],
      [
        t('How do I return something?'),
        t('Our return policy says what can come back, and how.'),
        [t('Return policy'), '/return-policy'],
      ],
      [
        t('A product is out of stock. Will it be back?'),
        t('Leave your email on its page, and we will write once when it is.'),
      ],
    ],
    [t('Prices and payment')]: [
      [
        t('Do prices include VAT?'),
        t(
          'Yes. Every price includes 5% VAT, and every sale gets a tax invoice in English and Arabic.',
        ),
      ],
      [
        t('How can I pay?'),
        t(
          'You can pay in cash when your order arrives. Checkout shows any other ways that are open to your order, such as a card or four interest-free payments.',
        ),
      ],
      [
        t('Why does my promo code not work?'),
        t(
          'A code may have a minimum total or a last day, and none can be used while Buy 1 Get 1 items are in your cart. The cart tells you which it is.',
        ),
      ],
    ],
    [t('Your account')]: [
      [
        t('Do I need an account?'),
        t(
          'No. If you open one later and confirm your email, the orders that you placed as a guest join it.',
        ),
        [t('Create an account'), '/register'],
      ],
      [
        t('I have forgotten my password.'),
        t('Reset it, or sign in without one by a link that we email you.'),
        [t('Reset your password'), '/forgot-password'],
      ],
      [
        t('Who writes the ratings?'),
        t('Only shoppers who have had the product delivered, once each.'),
      ],
      [
        t('How do I see or delete my data?'),
        t(
          'Your profile lets you download all of it, or delete your account. We keep only tax invoices and the orders behind them.',
        ),
        [t('Your profile'), '/account/profile'],
      ],
    ],
  };
}
