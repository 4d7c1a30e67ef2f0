import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { totalsOf, type Amounts } from '../../entities/cart/cart-totals';
import { chosenFee, type CheckoutForm } from '../../entities/checkout-form/checkout-form';
import { plus } from '../../entities/payment/payment-fee';

/** What the order will cost, with the fee of the chosen way to pay. */
export function checkoutTotals(cart: Cart, form: CheckoutForm): Amounts {
  const totals = totalsOf(cart, form.method);
  const fee = chosenFee(form);
  if (!fee || totals.total.amount === 0) return totals;
  return {
    ...totals,
    cash_fee: fee.total,
    delivery_fee: plus(totals.delivery_fee, fee.total),
    total: plus(totals.total, fee.total),
    vat: plus(totals.vat, fee.vat),
  };
}
