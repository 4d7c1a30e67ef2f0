import type { PaymentMethod } from '@afiya/contracts/cart-checkout/payment-method';
import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { feeOf, type PaymentFee } from '../payment/payment-fee';
import type { Errors, FieldName, Values } from './form-values';

export interface Problem {
  message: string;
  tone: 'danger' | 'info';
}

export interface CheckoutForm {
  values: Values;
  errors: Errors;
  method: DeliveryMethod;
  /** Of the address that is typed or chosen. Empty until there is one. */
  emirate: string;
  options: PaymentOption[];
  /** Why the order was not placed, when no field is to blame. */
  problem: Problem | undefined;
  isReady: boolean;
  isPlacing: boolean;
  set(name: FieldName, value: string): void;
  /** Shows the error of a field that has been filled in wrongly. */
  check(name: FieldName): void;
  submit(): Promise<void>;
}

/** What a group of fields needs of its form. */
export type Fields = Pick<CheckoutForm, 'values' | 'errors' | 'set' | 'check'>;

/** Takes the shopper to the first wrong field. Answers with whether any is on screen. */
export function focusFirstError(form: HTMLFormElement | null, found: Errors): boolean {
  const controls = form?.querySelectorAll<HTMLInputElement>('[name]:enabled') ?? [];
  const wrong = [...controls].filter(({ name }) => name in found);
  const first = wrong.find(({ name, checked }) => checked && name === wrong[0]?.name) ?? wrong[0];
  first?.focus({ preventScroll: true });
  // A group's message is below all of its choices, and may be a screen away from the chosen one.
  const message = first?.closest('fieldset')?.querySelector('[role=alert]');
  (message ?? first)?.scrollIntoView({ block: 'center' });
  return first !== undefined;
}

export function chosenMethod({ options, values }: CheckoutForm): PaymentMethod | undefined {
  return options.find(({ provider }) => String(provider) === values.payment_provider)?.method;
}

export const chosenFee = ({ options, values, method }: CheckoutForm): PaymentFee =>
  feeOf(options, values.payment_provider, method);
