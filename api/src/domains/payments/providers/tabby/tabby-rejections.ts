import { msg } from '@afiya/contracts/i18n/msg';

// Tabby prescribes these sentences, in Arabic too, and checks them before it issues live keys.

export const NOT_APPROVED = msg(
  'Sorry, Tabby is unable to approve this purchase. Please use an alternative payment method for your order.',
);

export const ABORTED = msg(
  'You aborted the payment. Please retry or choose another payment method.',
);

/** By `rejection_reason`. */
export const REJECTIONS: Record<string, string> = {
  order_amount_too_high: msg(
    'This purchase is above your current spending limit with Tabby, try a smaller cart or use another payment method',
  ),
  order_amount_too_low: msg(
    'The purchase amount is below the minimum amount required to use Tabby, try adding more items or use another payment method',
  ),
};
