import type { SavedAddress } from '@afiya/contracts/account/addresses';
import {
  createSubscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, useCustomer, useHost } from '@afiya/platform';
import { useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate, useRevalidator } from 'react-router';
import { messageOf } from '../../cart-state/queue';
import { keepAddress } from '../../checkout-parts/address-book';
import { focusFirstError, type CheckoutForm } from '../../checkout-parts/checkout-form';
import {
  errorsByField,
  errorsOfIssues,
  initialValues,
  methodIn,
  savedAddressIn,
  type Errors,
} from '../../checkout-parts/form-values';
import { nearby } from '../../checkout-parts/provider-trip';
import { useDraft } from '../../checkout-parts/use-draft';
import type { Plan } from '../../subscription-parts/plan';
import { useWaysToPay } from './use-ways-to-pay';

export interface Offer {
  plan: Plan;
  quote: SubscriptionQuote;
  book: SavedAddress[];
}

export function useSubscribeForm(
  element: RefObject<HTMLFormElement | null>,
  { plan, quote, book }: Offer,
): CheckoutForm {
  const host = useHost();
  const customer = useCustomer();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const payment_provider = String(
    quote.payment_options.find(({ refusal }) => !refusal)?.provider ?? '',
  );
  const draft = useDraft(
    element,
    { ...initialValues(customer, book), payment_provider },
    customer?.id ?? null,
  );
  const method = methodIn(draft.values, book, quote);
  const options = useWaysToPay(plan, quote, method);
  const [errors, setErrors] = useState<Errors>({});
  const [problem, setProblem] = useState<string>();
  const [isPlacing, setPlacing] = useState(false);
  // Kept over a lost connection, so that pressing again cannot subscribe twice.
  const attempt = useRef<string>(undefined);

  const chosen = options.find(
    ({ provider, refusal }) => !refusal && String(provider) === draft.values.payment_provider,
  );
  const values = {
    ...draft.values,
    email: customer?.email ?? '',
    payment_provider: String(chosen?.provider ?? ''),
  };
  const saved = savedAddressIn(values, book);
  const read = () =>
    createSubscription.body.safeParse({
      ...plan,
      customer: values,
      delivery_method: method,
      address: method === 'pickup' ? null : (saved ?? values),
      payment_provider: chosen?.provider,
      expected_total: quote.delivery[method].total.amount,
    });

  function showErrors(found: Errors): boolean {
    flushSync(() => setErrors(found));
    return focusFirstError(element.current, found);
  }

  async function submit(): Promise<void> {
    if (isPlacing) return;
    setProblem(undefined);
    const { data: request, error: mistakes } = read();
    const isShown = showErrors(errorsOfIssues(mistakes?.issues));
    if (!request) return setProblem(isShown ? undefined : mistakes.issues[0]?.message);
    setPlacing(true);
    attempt.current ??= crypto.getRandomValues(new Uint32Array(4)).join('-');
    try {
      const body = { ...request, idempotency_key: attempt.current };
      const { data, redirect_url } = await host.api.call(createSubscription, { body });
      if (request.address && values.save_address && !saved)
        await keepAddress(host, request.address);
      if (redirect_url) location.assign(nearby(host, redirect_url));
      else await navigate(`/subscription/confirmation?id=${data.id}`, { replace: true });
    } catch (error) {
      setPlacing(false);
      const refused = Object.entries(isRefusal(error) ? error.errors : {});
      if (!showErrors(errorsByField(refused.map(([path, [message]]) => [path, message]))))
        setProblem(messageOf(error));
      if (!isRefusal(error)) return;
      attempt.current = undefined;
      // The price or the stock may have moved.
      await revalidate();
    }
  }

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
      setErrors((before) => ({ ...before, [name]: undefined }));
    },
    check(name) {
      const message = errorsOfIssues(read().error?.issues)[name];
      if (values[name]) setErrors((before) => ({ ...before, [name]: message }));
    },
  };
}
