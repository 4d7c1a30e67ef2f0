import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { useCustomer, useHost } from '@afiya/platform';
import type { RefObject } from 'react';
import { useNavigate } from 'react-router';
import type { CheckoutForm } from '../../checkout-parts/checkout-form';
import {
  initialValues,
  methodIn,
  readRequest,
  savedAddressIn,
} from '../../checkout-parts/form-values';
import { submitOrder } from './submit-order';
import { useDraft } from '../../checkout-parts/use-draft';
import { usePlacing } from '../../checkout-parts/use-placing';
import { usePaymentOptions } from './use-payment-options';

export function useCheckoutForm(
  element: RefObject<HTMLFormElement | null>,
  { cart, book, firstOptions }: { cart: Cart; book: SavedAddress[]; firstOptions: PaymentOption[] },
): CheckoutForm {
  const host = useHost();
  const customer = useCustomer();
  const navigate = useNavigate();
  const payment_provider = String(firstOptions.find(({ refusal }) => !refusal)?.provider ?? '');
  const draft = useDraft(
    element,
    { ...initialValues(customer, book), payment_provider },
    customer?.id ?? null,
  );
  const method = methodIn(draft.values, book, cart);
  const { show, place, setError, ...placing } = usePlacing(element);
  const options = usePaymentOptions(firstOptions, cart, method, draft.values, placing.isPlacing);

  // A way to pay that has become impossible is never swapped for another without asking.
  const chosen =
    options.length === 1
      ? options[0]
      : options.find(({ provider }) => String(provider) === draft.values.payment_provider);
  const values = {
    ...draft.values,
    payment_provider: chosen && !chosen.refusal ? String(chosen.provider) : '',
  };

  async function submit(): Promise<void> {
    if (placing.isPlacing) return;
    const { request, errors: found } = readRequest(values, book, cart);
    show(found);
    if (!request) return;
    await place(async () => {
      const saveAddress = Boolean(customer && values.save_address && !savedAddressIn(values, book));
      const next = await submitOrder(host, request, { saveAddress });
      if ('provider' in next) location.assign(next.provider);
      else await navigate(next.confirmation, { replace: true });
    });
  }

  return {
    ...placing,
    values,
    method,
    options,
    isReady: draft.isReady,
    submit,
    set(name, value) {
      draft.change({ [name]: value });
      setError(name);
    },
    check(name) {
      if (values[name]) setError(name, readRequest(values, book, cart).errors[name]);
    },
  };
}
