import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { contactSchema } from '@afiya/contracts/cart-checkout/checkout';
import {
  getPaymentOptions,
  type PaymentOption,
} from '@afiya/contracts/cart-checkout/payment-options';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect, useRef, useState } from 'react';
import { deliveredTo, usualMethod } from '../../entities/cart/delivery-quotes';
import type { CheckoutForm } from '../../entities/checkout-form/checkout-form';
import type { Values } from '../../entities/checkout-form/form-values';

const PAUSE_MS = 300;

/**
 * The ways to pay, fetched again whenever the total, the place or the buyer changes. Lenders score
 * the buyer as soon as there is one, so that a way which would be refused cannot be chosen.
 */
export function usePaymentOptions(
  initial: PaymentOption[],
  cart: Cart,
  { method, emirate }: Pick<CheckoutForm, 'method' | 'emirate'>,
  values: Values,
  isPlacing: boolean,
): PaymentOption[] {
  const { api } = useHost();
  const [options, setOptions] = useState(initial);

  const email = contactSchema.shape.email.safeParse(values.email).data;
  const phone_number =
    email && contactSchema.shape.phone_number.safeParse(values.phone_number).data;

  const { cart_uuid } = cart;
  const total = deliveredTo(cart, emirate).delivery[method].total.amount;
  const isPickup = method === 'pickup';
  const to = isPickup ? undefined : EMIRATES.find((each) => each === emirate);
  const question = [total, isPickup, to, phone_number && [email, phone_number]].join();
  // The page's options were fetched without a buyer or an emirate, even if the form was already filled in.
  const usual = usualMethod(cart);
  const answered = useRef([cart.delivery[usual].total.amount, usual === 'pickup', '', ''].join());

  useEffect(() => {
    // Should the order be refused, the cause may be a fee that has changed since.
    if (isPlacing) answered.current = '';
    if (isPlacing || answered.current === question) return;
    const stop = new AbortController();
    const body = {
      cart_uuid,
      delivery_method: method,
      emirate: to,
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
  }, [api, isPlacing, question, cart_uuid, method, to, email, phone_number]);

  return options;
}
