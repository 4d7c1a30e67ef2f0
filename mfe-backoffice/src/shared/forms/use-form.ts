import { ApiError, isRefusal, useHost } from '@afiya/platform';
import { useRef, useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { useRevalidator } from 'react-router';
import { enterAll, entryOf, identityOf, type Control, type Entry } from './form-entries';
import { clearDraft, saveDrafts } from './form-drafts';
import { problemOf, refuseHalfTyped, without, type Problem } from './form-problem';

export { FAULT } from './form-problem';

export interface FormState {
  readonly busy: boolean;
  readonly problem: Problem | null;
  /** How many sends have failed. */
  readonly failures: number;
  field(name: string): { name: string; error?: string };
  /** Takes away the error of a field that a change elsewhere may have mended, or else all errors. */
  clear(name?: string): void;
  /** The identities of the controls that have been changed since the last save. */
  unsaved(): string[];
  onChange(control: Control): void;
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

interface Options {
  /** For a form that is more than its controls, and so keeps its own draft with `useStoredDraft`. */
  hasOwnDraft?: boolean;
}

/** Says that something is done, and reads the screen's data again. */
export function useDone(): (message: string) => Promise<void> {
  const { toast } = useHost();
  const { revalidate } = useRevalidator();
  return async (message) => {
    // Offline, the error screen would take the form's place.
    if (navigator.onLine) await revalidate();
    toast.show({ type: 'success', message, timeout: 4000 });
  };
}

export function useForm(
  send: (values: Record<string, string>) => Promise<unknown>,
  { hasOwnDraft = false }: Options = {},
): FormState {
  const host = useHost();
  const { revalidate } = useRevalidator();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [failures, setFailures] = useState(0);
  const [wired] = useState(() => new Set<string>());
  const entered = useRef(new Map<string, Entry>());
  const isSending = useRef(false);

  function fail(error: unknown, form: HTMLFormElement): void {
    if (!(error instanceof ApiError)) host.report(error);
    const found = problemOf(
      error,
      (name) => form.isConnected && wired.has(name) && form.elements.namedItem(name) !== null,
    );
    const hasLapsed = isRefusal(error) && error.status === 401;
    if (!form.isConnected && !hasLapsed)
      host.toast.show({ type: 'danger', message: found.message });
    // No response came, so the user may reload. Store the draft first.
    if (!isRefusal(error)) saveDrafts();
    // An earlier try has gone through, and the screen does not show it yet.
    else if (error.firstAnswer !== undefined) void revalidate();
    setProblem(found);
    setFailures((count) => count + 1);
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    const sent = new Map(entered.current);
    isSending.current = true;
    setBusy(true);
    setProblem(null);
    try {
      refuseHalfTyped(form);
      await send(Object.fromEntries(new FormData(form)) as Record<string, string>);
      clearDraft();
      const since = [...entered.current].filter(([name, entry]) => sent.get(name) !== entry);
      entered.current = new Map(since);
      // The form now shows the saved values. Reapply whatever was typed during the save.
      flushSync(() => setBusy(false));
      if (form.isConnected) enterAll(form, since);
    } catch (error) {
      fail(error, form);
      setBusy(false);
    }
    isSending.current = false;
  }

  return {
    busy,
    problem,
    failures,
    field(name) {
      wired.add(name);
      return { name, error: problem?.fields[name]?.[0] };
    },
    clear: (name) => setProblem((now) => (name ? without(now, name) : null)),
    unsaved: () => [...entered.current.keys()],
    onChange(control) {
      const identity = identityOf(control);
      setProblem((now) => without(now, control.name || identity));
      if (hasOwnDraft || control.type === 'file') return;
      // The order of entry is kept, since it decides between radio buttons.
      if (control.type === 'radio') entered.current.delete(identity);
      entered.current.set(identity, entryOf(control));
    },
    onSubmit(event) {
      event.preventDefault();
      // A dialog's form may sit inside another's React tree.
      event.stopPropagation();
      if (!isSending.current) void submit(event.currentTarget);
    },
  };
}
