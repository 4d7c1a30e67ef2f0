import type { SavedAddress } from '@afiya/contracts/account/addresses';
import {
  createSubscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, useCustomer, useHost } from '@afiya/platform';
import { useRef, type RefObject } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import { keepAddress } from '../../checkout-parts/address-book';
import type { CheckoutForm } from '../../checkout-parts/checkout-form';
import {
  errorsOfIssues,
  initialValues,
  methodIn,
  savedAddressIn,
} from '../../checkout-parts/form-values';
import { nearby } from '../../checkout-parts/provider-trip';
import { useDraft } from '../../checkout-parts/use-draft';
import { usePlacing } from '../../checkout-parts/use-placing';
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
  const { show, place, setError, ...placing } = usePlacing(element);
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

  async function submit(): Promise<void> {
    if (placing.isPlacing) return;
    const { data: request, error: mistakes } = read();
    show(errorsOfIssues(mistakes?.issues), mistakes?.issues[0]?.message);
    if (!request) return;
    attempt.current ??= crypto.getRandomValues(new Uint32Array(4)).join('-');
    const error = await place(async () => {
      const body = { ...request, idempotency_key: attempt.current };
      const { data, redirect_url } = await host.api.call(createSubscription, { body });
      if (request.address && values.save_address && !saved)
        await keepAddress(host, request.address);
      if (redirect_url) location.assign(nearby(host, redirect_url));
      else await navigate(`/subscription/confirmation?id=${data.id}`, { replace: true });
    });
    if (!isRefusal(error)) return;
    attempt.current = undefined;
    // The price or the stock may have moved.
    await revalidate();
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
      const message = errorsOfIssues(read().error?.issues)[name];
      if (values[name]) setError(name, message);
    },
  };
}
