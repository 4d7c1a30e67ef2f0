import type { SavedAddress } from '@afiya/contracts/account/addresses';
import {
  createSubscription,
  type Subscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, useCustomer, useHost } from '@afiya/platform';
import { useState, type RefObject } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import { addToAddressBook } from '../../entities/address/address-book';
import { deliveredTo } from '../../entities/cart/delivery-quotes';
import type { CheckoutForm } from '../../entities/checkout-form/checkout-form';
import {
  emirateIn,
  errorsOfIssues,
  initialValues,
  methodIn,
  savedAddressIn,
} from '../../entities/checkout-form/form-values';
import { useCheckoutDraft } from '../../entities/checkout-form/use-checkout-draft';
import { useSubmission } from '../../entities/checkout-form/use-submission';
import { relativeIfOwn } from '../../entities/payment/provider-redirect';
import { planPath, type Plan } from '../../entities/subscription/subscription-plan';
import { confirmationPath, sendSubscription } from './send-subscription';
import { useSubscriptionPaymentOptions } from './use-subscription-payment-options';

export interface Offer {
  plan: Plan;
  quote: SubscriptionQuote;
  book: SavedAddress[];
}

export interface SubscribeForm extends CheckoutForm {
  /** Subscriptions that bring the same goods, while the shopper is being asked about them. */
  duplicates: Subscription[];
  answerDuplicates(wantsAnother: boolean): void;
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
  const draft = useCheckoutDraft(
    element,
    { ...initialValues(customer, book), payment_provider },
    customer?.id ?? null,
  );
  const method = methodIn(draft.values, book, quote);
  const emirate = emirateIn(draft.values, book);
  const options = useSubscriptionPaymentOptions(plan, quote, method, emirate);
  const { show, place, setError, onChanged, ...placing } = useSubmission(element, planPath(plan));
  const [duplicates, setDuplicates] = useState<Subscription[]>([]);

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
      expected_total: deliveredTo(quote, emirate).delivery[method].total.amount,
    });

  async function submit(beside: number[] = []): Promise<void> {
    if (placing.isPlacing) return;
    const { data: request, error: mistakes } = read();
    setDuplicates([]);
    show(errorsOfIssues(mistakes?.issues), mistakes?.issues[0]?.message);
    if (!request) return;
    await place(async () => {
      const sent = await sendSubscription(host, { ...request, beside }).catch(async (error) => {
        // The price or the stock may have moved.
        if (isRefusal(error)) await revalidate();
        throw error;
      });
      if ('duplicates' in sent) {
        setDuplicates(sent.duplicates);
        return 'stay';
      }
      if (request.address && values.save_address && !saved)
        await addToAddressBook(host, request.address);
      return sent.redirect_url
        ? location.assign(relativeIfOwn(host, sent.redirect_url))
        : navigate(confirmationPath(sent), { replace: true });
    });
  }

  return {
    ...placing,
    values,
    method,
    emirate,
    options,
    isReady: draft.isReady,
    submit,
    duplicates,
    answerDuplicates: (wantsAnother) =>
      wantsAnother ? void submit(duplicates.map(({ id }) => id)) : setDuplicates([]),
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
