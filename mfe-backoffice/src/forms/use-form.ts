import { ApiError, useHost } from '@afiya/platform';
import { useRef, useState, type SubmitEvent } from 'react';
import { useRevalidator } from 'react-router';

export const FAULT = 'Something went wrong. Please try again';

export interface Problem {
  /** Empty when a field shows it. */
  readonly message: string;
  readonly fields: Record<string, string[]>;
}

export interface FormState {
  readonly busy: boolean;
  readonly problem: Problem | null;
  field(name: string): { name: string; error?: string };
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

/** Says that something is done, and reads the screen's data again. */
export function useDone(): (message: string) => Promise<void> {
  const { toast } = useHost();
  const { revalidate } = useRevalidator();
  return async (message) => {
    await revalidate();
    toast.show({ type: 'success', message, timeout: 4000 });
  };
}

export function useForm(send: (values: Record<string, string>) => Promise<unknown>): FormState {
  const host = useHost();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const isSending = useRef(false);

  async function submit(form: HTMLFormElement): Promise<void> {
    isSending.current = true;
    setBusy(true);
    setProblem(null);
    try {
      await send(Object.fromEntries(new FormData(form)) as Record<string, string>);
    } catch (error) {
      if (!(error instanceof ApiError)) host.report(error);
      const { message, errors } =
        error instanceof ApiError ? error : { message: FAULT, errors: {} };
      const isAtAField = Object.keys(errors).some((name) => form.elements.namedItem(name));
      setProblem({ message: isAtAField ? '' : message, fields: errors });
    }
    isSending.current = false;
    setBusy(false);
  }

  return {
    busy,
    problem,
    field: (name) => ({ name, error: problem?.fields[name]?.[0] }),
    onSubmit(event) {
      event.preventDefault();
      // A dialog's form may sit inside another's React tree.
      event.stopPropagation();
      if (!isSending.current) void submit(event.currentTarget);
    },
  };
}
