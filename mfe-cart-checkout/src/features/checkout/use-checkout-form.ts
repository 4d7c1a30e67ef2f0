import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { useCustomer, useFormFeedback, useHost } from '@afiya/platform';
import { formatAed, t } from '@afiya/shared-ui';
import { useEffect, useState, type RefObject } from 'react';
import { useNavigate } from 'react-router';
import {
  cartSlice,
  emirateSlice,
  methodSlice,
  typedCodeSlice,
} from '../../entities/cart/cart-slices';
import { deliveredTo } from '../../entities/cart/delivery-quotes';
import { applyTypedCode } from '../../entities/cart/typed-promo-code';
import type { CheckoutForm } from '../../entities/checkout-form/checkout-form';
import {
  emirateIn,
  initialValues,
  methodIn,
  readRequest,
  savedAddressIn,
  type Values,
} from '../../entities/checkout-form/form-values';
import { useCheckoutDraft } from '../../entities/checkout-form/use-checkout-draft';
import { useSubmission } from '../../entities/checkout-form/use-submission';
import { feeOf, totalWith } from '../../entities/payment/payment-fee';
import { ACTION } from '../../shared/action-names';
import { postedForm } from './posted-form';
import { submitOrder } from './submit-order';
import { usePaymentOptions } from './use-payment-options';

export interface FormStart {
  cart: Cart;
  book: SavedAddress[];
  firstOptions: PaymentOption[];
  /** What was entered for a payment that has just failed. */
  lastTry?: Partial<Values>;
}

export function useCheckoutForm(
  element: RefObject<HTMLFormElement | null>,
  { cart, book, firstOptions, lastTry }: FormStart,
): CheckoutForm {
  const host = useHost();
  const customer = useCustomer();
  const navigate = useNavigate();
  const payment_provider = String(firstOptions.find(({ refusal }) => !refusal)?.provider ?? '');
  const posted = postedForm(useFormFeedback(ACTION.placeOrder));
  const [emirateOfCart] = useState(() => host.store.read(emirateSlice));
  const draft = useCheckoutDraft(
    element,
    { ...initialValues(customer, book), emirate: emirateOfCart, payment_provider, ...lastTry },
    customer?.id ?? null,
    posted.values,
  );
  const method = methodIn(draft.values, book, cart);
  const emirate = emirateIn(draft.values, book);
  const { show, place, setError, onChanged, ...placing } = useSubmission(
    element,
    String(cart.total.amount),
    posted,
  );
  useEffect(() => {
    host.store.write(methodSlice, method);
    return () => host.store.write(methodSlice, 'standard');
  }, [host, method]);
  useEffect(() => host.store.write(emirateSlice, emirate), [host, emirate]);

  const options = usePaymentOptions(
    firstOptions,
    cart,
    { method, emirate },
    draft.values,
    placing.isPlacing,
  );

  // A way to pay that has become impossible is never swapped for another without asking.
  const chosen =
    options.length === 1
      ? options[0]
      : options.find(({ provider }) => String(provider) === draft.values.payment_provider);
  const values = {
    ...draft.values,
    payment_provider: chosen && !chosen.refusal ? String(chosen.provider) : '',
  };
  const fee = feeOf(options, values.payment_provider, method);

  /**
   * Applies a promo code that was typed but not applied. The order is not placed yet, since the
   * shopper has not seen the new total.
   */
  async function applyFirst(code: string): Promise<'stay'> {
    await applyTypedCode(host, code, t('Correct the code or clear it, then place your order'));
    const { coupon_code, delivery } = deliveredTo(host.store.read(cartSlice) ?? cart, emirate);
    if (coupon_code) {
      const total = formatAed(totalWith(delivery[method].total, fee));
      show(
        {},
        t(
          'We applied the code {code}, and your total is now {total}. Please place your order again',
          { code: coupon_code, total },
        ),
        'info',
      );
    }
    return 'stay';
  }

  async function submit(): Promise<void> {
    if (placing.isPlacing) return;
    const { request, errors: found } = readRequest(values, book, cart, fee);
    show(found);
    if (!request) return;
    await place(async () => {
      const code = host.store.read(typedCodeSlice).code.trim();
      if (code && !cart.coupon_code) return applyFirst(code);
      const saveAddress = Boolean(customer && values.save_address && !savedAddressIn(values, book));
      const next = await submitOrder(host, request, { saveAddress });
      return 'provider' in next
        ? location.assign(next.provider)
        : navigate(next.confirmation, { replace: true });
    });
  }

  return {
    ...placing,
    values,
    method,
    emirate,
    options,
    // Until scripts arrive, it is a plain form.
    isReady: true,
    submit,
    set(name, value) {
      draft.change({ [name]: value });
      onChanged(name);
    },
    check(name) {
      if (values[name]) setError(name, readRequest(values, book, cart).errors[name]);
    },
  };
}
