import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useRef, useState, type SubmitEvent } from 'react';

export const SOMETHING_WENT_WRONG = t('Something went wrong. Please try again later');

/** What to say when sending fails. */
export interface Wording {
  /** Shown when the API gives no reason. */
  readonly fallback?: string;
  /** Always shown, before the reason. */
  readonly headline?: string;
}

export interface Problem {
  readonly lines: string[];
  readonly fields: Record<string, string[]>;
}

export interface FormState<Values = never> {
  /**
   * The `value` of the button that sent the form: empty for the main button, and null while nothing
   * is being sent.
   */
  readonly sending: string | null;
  /** The failure as first reported. It does not change while the shopper corrects the form. */
  readonly problem: Problem | null;
  /** The messages that still show above the form. */
  readonly lines: string[];
  /** Clears the error of a control that has been edited. */
  onEdit(name: string): void;
  /** A control's name and error. */
  field(name: [Values] extends [never] ? string : keyof Values & string): {
    name: string;
    error?: string;
  };
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

/** Editing the first field may fix an error shown at the second. */
const RELATED_FIELDS: Record<string, string> = {
  password: 'confirm_password',
  country_code: 'phone_number',
};

function describe(error: unknown, form: HTMLFormElement, { fallback, headline }: Wording): Problem {
  if (!isRefusal(error))
    return { lines: [headline ?? fallback ?? SOMETHING_WENT_WRONG], fields: {} };
  const isAtAField = Object.keys(error.errors).some((name) => form.elements.namedItem(name));
  return {
    lines: [headline ?? '', isAtAField ? '' : error.message].filter(Boolean),
    fields: error.errors,
  };
}

/**
 * Controls are left uncontrolled and read on submit, so that whatever a password manager or an
 * early shopper has put in them counts. The API judges the values.
 */
export function useForm<Values>(
  send: (values: Values, button: string) => Promise<unknown>,
  wording: Wording | ((button: string) => Wording) = {},
): FormState<Values> {
  const host = useHost();
  const [sending, setSending] = useState<string | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [edited, setEdited] = useState<(string | undefined)[]>([]);
  const isBusy = useRef(false);

  async function submit(form: HTMLFormElement, button: string): Promise<void> {
    isBusy.current = true;
    setSending(button);
    setProblem(null);
    try {
      await send(Object.fromEntries(new FormData(form)) as Values, button);
    } catch (error) {
      if (!(error instanceof ApiError)) host.report(error);
      setEdited([]);
      setProblem(describe(error, form, typeof wording === 'function' ? wording(button) : wording));
    }
    isBusy.current = false;
    setSending(null);
  }

  const errorAt = (name: string) =>
    edited.includes(name) ? undefined : problem?.fields[name]?.[0];
  const isCorrected = edited.length > 0 && !Object.keys(problem?.fields ?? {}).some(errorAt);

  return {
    sending,
    problem,
    lines: problem && !isCorrected ? problem.lines : [],
    field: (name) => ({ name, error: errorAt(name) }),
    onEdit(name) {
      if (problem && !edited.includes(name)) setEdited([...edited, name, RELATED_FIELDS[name]]);
    },
    onSubmit(event) {
      event.preventDefault();
      const button = event.nativeEvent.submitter?.getAttribute('value') ?? '';
      if (!isBusy.current) void submit(event.currentTarget, button);
    },
  };
}
