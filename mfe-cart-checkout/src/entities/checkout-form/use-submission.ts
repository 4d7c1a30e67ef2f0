import { isRefusal } from '@afiya/platform';
import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { messageOf } from '../cart/cart-queue';
import { focusFirstError, type CheckoutForm, type Problem } from './checkout-form';
import { errorsOfRefusal, type Errors, type FieldName } from './form-values';

export interface Submission extends Pick<CheckoutForm, 'errors' | 'problem' | 'isPlacing'> {
  setError(name: FieldName, message?: string): void;
  /** Clears the errors that a change of this field may have fixed. */
  onChanged(name: FieldName): void;
  /** Shows each error at its field, or the message above the button if none is on screen. */
  show(found: Errors, message?: string, tone?: Problem['tone']): void;
  /** The button stays busy until the next page is there, or until `send` resolves with `stay`. */
  place(send: () => Promise<unknown>): Promise<void>;
}

/** An error at one of the listed fields may be fixed by changing the field that is its key. */
const RELATED_FIELDS: Partial<Record<FieldName, FieldName[]>> = {
  email: ['payment_provider'],
  phone_number: ['payment_provider'],
  delivery_method: ['payment_provider'],
  emirate: ['delivery_method', 'payment_provider'],
  saved_address: ['delivery_method', 'payment_provider'],
};

/**
 * Submits a checkout form and shows its errors. `goods` is any text that changes when the items do.
 */
export function useSubmission(
  element: RefObject<HTMLFormElement | null>,
  goods: string,
  initial: { errors?: Errors; problem?: Problem } = {},
): Submission {
  const [errors, setErrors] = useState(initial.errors ?? {});
  const [problem, setProblem] = useState(initial.problem);
  // Fields that one provider refused. Their errors are cleared when another provider is chosen.
  const [objected, setObjected] = useState<FieldName[]>([]);
  const [isPlacing, setPlacing] = useState(false);

  function forget(names: FieldName[]): void {
    setProblem(undefined);
    setErrors((before) => ({
      ...before,
      ...Object.fromEntries(names.map((name) => [name, undefined])),
    }));
  }

  const [lastGoods, setLastGoods] = useState(goods);
  if (goods !== lastGoods) {
    setLastGoods(goods);
    // If a refusal changed the items, its message explains that change and must stay.
    if (!isPlacing) forget(['payment_provider']);
  }

  function show(found: Errors, message?: string, tone: Problem['tone'] = 'danger'): void {
    setObjected([]);
    flushSync(() => setErrors(found));
    setProblem(focusFirstError(element.current, found) || !message ? undefined : { message, tone });
  }

  return {
    errors,
    problem,
    isPlacing,
    show,
    setError: (name, message) => setErrors((before) => ({ ...before, [name]: message })),
    onChanged: (name) =>
      forget([
        name,
        ...(RELATED_FIELDS[name] ?? []),
        ...(name === 'payment_provider' ? objected : []),
      ]),
    async place(send) {
      setPlacing(true);
      try {
        if ((await send()) === 'stay') setPlacing(false);
      } catch (error) {
        setPlacing(false);
        const found = errorsOfRefusal(error);
        show(found, messageOf(error));
        if (isRefusal(error, 'payment_refused')) setObjected(Object.keys(found) as FieldName[]);
      }
    },
  };
}
