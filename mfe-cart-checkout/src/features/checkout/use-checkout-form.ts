import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { isRefusal, useCustomer, useHost } from '@afiya/platform';
import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router';
import { messageOf } from '../../cart-state/queue';
import { focusFirstError, type CheckoutForm } from '../../checkout-parts/checkout-form';
import {
  errorsByField,
  initialValues,
  methodIn,
  readRequest,
  savedAddressIn,
  type Errors,
  type FieldName,
} from '../../checkout-parts/form-values';
import { submitOrder } from './submit-order';
import { useDraft } from '../../checkout-parts/use-draft';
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
  const [errors, setErrors] = useState<Errors>({});
  const [problem, setProblem] = useState<string>();
  const [isPlacing, setPlacing] = useState(false);
  const options = usePaymentOptions(firstOptions, cart, method, draft.values, isPlacing);

  // A way to pay that has become impossible is never swapped for another without asking.
  const chosen =
    options.length === 1
      ? options[0]
      : options.find(({ provider }) => String(provider) === draft.values.payment_provider);
  const values = {
    ...draft.values,
    payment_provider: chosen && !chosen.refusal ? String(chosen.provider) : '',
  };

  /** Answers with whether any of them is on screen. */
  function showErrors(found: Errors): boolean {
    flushSync(() => setErrors(found));
    return focusFirstError(element.current, found);
  }

  async function submit(): Promise<void> {
    if (isPlacing) return;
    setProblem(undefined);
    const { request, errors: found } = readRequest(values, book, cart);
    showErrors(found);
    if (!request) return;
    setPlacing(true);
    try {
      const saveAddress = Boolean(customer && values.save_address && !savedAddressIn(values, book));
      const next = await submitOrder(host, request, { saveAddress });
      // The button stays busy until the next page is there.
      if ('provider' in next) location.assign(next.provider);
      else await navigate(next.confirmation, { replace: true });
    } catch (error) {
      setPlacing(false);
      const refused = Object.entries(isRefusal(error) ? error.errors : {});
      if (!showErrors(errorsByField(refused.map(([path, [message]]) => [path, message]))))
        setProblem(messageOf(error));
    }
  }

  const setError = (name: FieldName, message?: string) =>
    setErrors((before) => ({ ...before, [name]: message }));

  return {
    values,
    errors,
    method,
    options,
    problem,
    isReady: draft.isReady,
    isPlacing,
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
