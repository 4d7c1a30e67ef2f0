import { isRefusal } from '@afiya/platform';
import { useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { messageOf } from '../cart-state/queue';
import { focusFirstError, type CheckoutForm } from './checkout-form';
import { errorsByField, type Errors, type FieldName } from './form-values';

export interface Placing extends Pick<CheckoutForm, 'errors' | 'problem' | 'isPlacing'> {
  setError(name: FieldName, message?: string): void;
  /** Shows each error at its field, or the message above the button if none is on screen. */
  show(found: Errors, message?: string): void;
  /** The button stays busy until the next page is there. Resolves with the error, if there is one. */
  place(send: () => Promise<void>): Promise<unknown>;
}

/** How a checkout's form is sent, and how it says what was wrong. */
export function usePlacing(element: RefObject<HTMLFormElement | null>): Placing {
  const [errors, setErrors] = useState<Errors>({});
  const [problem, setProblem] = useState<string>();
  const [isPlacing, setPlacing] = useState(false);

  function show(found: Errors, message?: string): void {
    flushSync(() => setErrors(found));
    setProblem(focusFirstError(element.current, found) ? undefined : message);
  }

  return {
    errors,
    problem,
    isPlacing,
    show,
    setError: (name, message) => setErrors((before) => ({ ...before, [name]: message })),
    place(send) {
      setPlacing(true);
      return send().catch((error: unknown) => {
        setPlacing(false);
        const refused = Object.entries(isRefusal(error) ? error.errors : {});
        show(errorsByField(refused.map(([path, [message]]) => [path, message])), messageOf(error));
        return error;
      });
    },
  };
}
