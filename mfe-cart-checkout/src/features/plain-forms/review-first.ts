import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { isRefusal, type ActionHost, type FormFeedback } from '@afiya/platform';
import { formatAed, t } from '@afiya/shared-ui';
import { deliveredTo } from '../../entities/cart/delivery-quotes';
import {
  emirateIn,
  methodIn,
  readRequest,
  type Values,
} from '../../entities/checkout-form/form-values';
import { feeOf, totalWith } from '../../entities/payment/payment-fee';
import { changeCode } from './posted-cart';

export interface PostedCheckout {
  readonly form: URLSearchParams;
  readonly values: Values;
  readonly book: SavedAddress[];
}

/** The form again, if the shopper has not yet seen what they would pay, or a field is wrong. */
export async function reviewFirst(
  host: ActionHost,
  cart: Cart,
  { form, values, book }: PostedCheckout,
): Promise<Partial<FormFeedback> | undefined> {
  const method = methodIn(values, book, cart);
  const body = { cart_uuid: cart.cart_uuid, delivery_method: method };
  const { data: options } = await host.api.call(getPaymentOptions, { body });
  const fee = feeOf(options, values.payment_provider, method);
  const newTotal = (changed: Cart): Partial<FormFeedback> => ({
    message: t('Your total is now {total}. Place your order when you are ready', {
      total: formatAed(
        totalWith(deliveredTo(changed, emirateIn(values, book)).delivery[method].total, fee),
      ),
    }),
    values: { promo_code: '' },
  });

  const intent = form.get('intent');
  const code = cart.coupon_code ? '' : form.get('promo_code')?.trim();
  try {
    if (intent === 'remove-code') return newTotal(await changeCode(host, cart.cart_uuid));
    if (code) return newTotal(await changeCode(host, cart.cart_uuid, code));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { errors: { promo_code: error.message } };
  }
  // Enter in any field presses the first button, which is Apply.
  if (intent) return newTotal(cart);

  const { request, errors } = readRequest(values, book, cart, fee);
  if (!request) return { errors };
  const isAsShown =
    method === values.delivery_method &&
    cart.cart_uuid === form.get('cart_uuid') &&
    request.expected_total === Number(form.get('expected_total'));
  return isAsShown ? undefined : newTotal(cart);
}
