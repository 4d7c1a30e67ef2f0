import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { contactSchema } from '@afiya/contracts/cart-checkout/checkout';
import {
  getPaymentOptions,
  type PaymentOption,
} from '@afiya/contracts/cart-checkout/payment-options';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect, useRef, useState } from 'react';
import type { Values } from '../../entities/checkout-form/form-values';

const PAUSE_MS = 300;

/**
 * The ways to pay, fetched again whenever the total or the buyer changes. Lenders score the buyer as
 * soon as there is one, so that a way which would be refused cannot be chosen.
 */
export function usePaymentOptions(
  initial: PaymentOption[],
  cart: Cart,
  method: DeliveryMethod,
  values: Values,
  isPlacing: boolean,
): PaymentOption[] {
  const { api } = useHost();
  const [options, setOptions] = useState(initial);

  const email = contactSchema.shape.email.safeParse(values.email).data;
  const phone_number =
    email && contactSchema.shape.phone_number.safeParse(values.phone_number).data;

  const { cart_uuid } = cart;
  const total = cart.delivery[method].total.amount;
  const question = phone_number ? [total, email, phone_number].join() : String(total);
  // The page's options were fetched without a buyer, even if the form was already filled in.
  const answered = useRef(String(total));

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
