import type { SavedAddress } from '@afiya/contracts/account/addresses';
import {
  createSubscription,
  type Subscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, useCustomer, useHost } from '@afiya/platform';
import { useState, type RefObject } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import { keepAddress } from '../../entities/address/address-book';
import type { CheckoutForm } from '../../entities/checkout-form/checkout-form';
import {
  errorsOfIssues,
  initialValues,
  methodIn,
  savedAddressIn,
} from '../../entities/checkout-form/form-values';
import { nearby } from '../../entities/payment/provider-redirect';
import { useDraft } from '../../entities/checkout-form/use-checkout-draft';
import { usePlacing } from '../../entities/checkout-form/use-submission';
import { planPath, type Plan } from '../../entities/subscription/subscription-plan';
import { confirmationPath, sendSubscription } from './send-subscription';
import { useWaysToPay } from './use-subscription-payment-options';

export interface Offer {
  plan: Plan;
  quote: SubscriptionQuote;
  book: SavedAddress[];
}

export interface SubscribeForm extends CheckoutForm {
  /** Subscriptions that bring the same goods, while the shopper is being asked about them. */
  twins: Subscription[];
  answerTwins(wantsAnother: boolean): void;
}

export function useSubscribeForm(
  element: RefObject<HTMLFormElement | null>,
  { plan, quote, book }: Offer,
): SubscribeForm {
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
  const { show, place, setError, onChanged, ...placing } = usePlacing(element, planPath(plan));
  const [twins, setTwins] = useState<Subscription[]>([]);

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

  async function submit(beside: number[] = []): Promise<void> {
    if (placing.isPlacing) return;
    const { data: request, error: mistakes } = read();
    setTwins([]);
    show(errorsOfIssues(mistakes?.issues), mistakes?.issues[0]?.message);
    if (!request) return;
    await place(async () => {
      const sent = await sendSubscription(host, { ...request, beside }).catch(async (error) => {
        // The price or the stock may have moved.
        if (isRefusal(error)) await revalidate();
        throw error;
      });
      if ('twins' in sent) {
        setTwins(sent.twins);
        return 'stay';
      }
      if (request.address && values.save_address && !saved)
        await keepAddress(host, request.address);
      return sent.redirect_url
        ? location.assign(nearby(host, sent.redirect_url))
        : navigate(confirmationPath(sent), { replace: true });
    });
  }

  return {
    ...placing,
    values,
    method,
    options,
    isReady: draft.isReady,
    submit,
    twins,
    answerTwins: (wantsAnother) =>
      wantsAnother ? void submit(twins.map(({ id }) => id)) : setTwins([]),
    set(name, value) {
      draft.change({ [name]: value });
      onChanged(name);
    },
    check(name) {
      const message = errorsOfIssues(read().error?.issues)[name];
      if (values[name]) setError(name, message);
    },
  };
}
