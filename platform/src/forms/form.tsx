import { useContext, useState, type ComponentProps, type ReactNode, type SubmitEvent } from 'react';
import { OwnerContext, usePlatform } from '../host/context';
import { useSlice } from '../store/use-slice';
import type { FormFeedback } from './action';
import { ACTION_FIELD, feedbackSlice } from './form-post';

export interface FormProps extends Omit<ComponentProps<'form'>, 'action' | 'method' | 'encType'> {
  /** The name of one of this remote's actions. */
  readonly action: string;
  /** Called when the action has succeeded without a page load. */
  readonly onDone?: () => void;
}

/**
 * A form that posts to its own page, with or without scripts. An `onSubmit` that prevents the
 * default takes the action's place once scripts have arrived.
 */
export function Form({ action, onSubmit, onDone, children, ...props }: FormProps): ReactNode {
  const { submitForm } = usePlatform();
  const owner = useContext(OwnerContext);
  const [isBusy, setBusy] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    onSubmit?.(event);
    if (event.defaultPrevented || !submitForm) return;
    event.preventDefault();
    if (isBusy) return;
    const form = event.currentTarget;
    const fields = new URLSearchParams([...new FormData(form)] as string[][]);
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    if (button?.name) fields.append(button.name, button.value);
    setBusy(true);
    if (!(await submitForm(fields).finally(() => setBusy(false)))) return;
    // As a page load would, or it invites a second press.
    form.reset();
    onDone?.();
  }

  return (
    <form method="post" aria-busy={isBusy || undefined} {...props} onSubmit={submit}>
      <input type="hidden" name={ACTION_FIELD} value={`${owner}:${action}`} />
      {children}
    </form>
  );
}

/** The values and errors of this remote's form of that action, if it has just come back. */
export function useFormFeedback(action: string): FormFeedback | undefined {
  const name = `${useContext(OwnerContext)}:${action}`;
  return useSlice(feedbackSlice, (last) => (last?.action === name ? last : undefined));
}
