import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { contactSchema } from '@afiya/contracts/cart-checkout/checkout';
import {
  getPaymentOptions,
  type PaymentOption,
} from '@afiya/contracts/cart-checkout/payment-options';
import { PROVIDER, type DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect, useRef, useState } from 'react';
import type { Values } from '../../checkout-parts/form-values';

const PAUSE_MS = 300;

/** The ways to pay, fetched again whenever the total or the buyer changes. */
export function usePaymentOptions(
  initial: PaymentOption[],
  cart: Cart,
  method: DeliveryMethod,
  values: Values,
  isPlacing: boolean,
): PaymentOption[] {
  const { api } = useHost();
  const [options, setOptions] = useState(initial);

  // A lender hears who the shopper is only once the shopper has chosen to pay in four.
  const [mayAsk, setMayAsk] = useState(false);
  const provider = Number(values.payment_provider);
  if (!mayAsk && (provider === PROVIDER.tabby || provider === PROVIDER.tamara)) setMayAsk(true);
  const email = mayAsk ? contactSchema.shape.email.safeParse(values.email).data : undefined;
  const phone_number =
    email && contactSchema.shape.phone_number.safeParse(values.phone_number).data;

  const { cart_uuid } = cart;
  const question = [cart.delivery[method].total.amount, phone_number && email, phone_number].join();
  const answered = useRef(question);

  useEffect(() => {
    if (isPlacing || answered.current === question) return;
    const stop = new AbortController();
    const body = {
      cart_uuid,
      delivery_method: method,
      buyer: email && phone_number ? { email, phone_number } : undefined,
    };
    const timer = setTimeout(() => {
      api.call(getPaymentOptions, { body }, { signal: stop.signal }).then(
        ({ data }) => {
          answered.current = question;
          setOptions(data);
        },
        // The earlier options stay. Placing the order checks everything again.
        () => undefined,
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [api, isPlacing, question, cart_uuid, method, email, phone_number]);

  return options;
}
