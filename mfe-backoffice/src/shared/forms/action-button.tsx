import {
  ApiError,
  isRefusal,
  privateSlice,
  useHost,
  useSlice,
  type ApiClient,
  type ToastOptions,
} from '@afiya/platform';
import { Button, Text, type ButtonProps } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { FormDialog } from './form';
import { FAULT, useForm } from './use-form';

export interface Question {
  title: string;
  /** What will happen. */
  text: ReactNode;
  confirm: string;
  isDangerous?: boolean;
}

/** After an action the rows move, so a quick second tap would land on another row. */
const movingRows = privateSlice('backoffice', 'moving-rows', 0);
const ROWS_SETTLE_MS = 1000;

interface Props<Answer> extends Omit<ButtonProps, 'onClick'> {
  act(api: ApiClient): Promise<Answer>;
  /** The toast to show on success. */
  done: string | ((answer: Answer) => ToastOptions);
  /** A confirmation dialog to show first, for an action that cannot be undone. */
  ask?: Question;
}

function Asking({
  ask,
  work,
  onClose,
}: {
  ask: Question;
  work(): Promise<void>;
  onClose(): void;
}): ReactNode {
  // Copied when the dialog opens, so that a refresh of the screen's data does not change its text.
  const [asked] = useState({ ...ask, work });
  const form = useForm(() => asked.work().then(onClose));
  return (
    <FormDialog
      title={asked.title}
      state={form}
      submit={asked.confirm}
      isDangerous={asked.isDangerous}
      onClose={onClose}
    >
      <Text>{asked.text}</Text>
    </FormDialog>
  );
}

/** A button that makes one call, and then shows the screen as it now is. */
export function ActionButton<Answer>({ act, done, ask, ...button }: Props<Answer>): ReactNode {
  const host = useHost();
  const isResting = useSlice(movingRows) > 0 && !ask;
  const { revalidate } = useRevalidator();
  const [state, setState] = useState<'idle' | 'asking' | 'busy'>('idle');

  async function work(): Promise<void> {
    const count = (change: number) =>
      host.store.write(movingRows, host.store.read(movingRows) + change);
    const answer = await act(host.api).catch((error: unknown) => {
      // Most refusals mean that a colleague or the shopper got there first.
      if (isRefusal(error)) void revalidate();
      throw error;
    });
    count(1);
    // Offline, the error screen would take the list's place.
    if (navigator.onLine) await revalidate();
    setTimeout(count, ROWS_SETTLE_MS, -1);
    const toast = typeof done === 'string' ? { message: done } : done(answer);
    host.toast.show({ type: 'success', timeout: 4000, ...toast });
  }

  async function press(): Promise<void> {
    if (ask) return setState('asking');
    if (isResting) return;
    setState('busy');
    await work().catch((error: unknown) => {
      if (!(error instanceof ApiError)) host.report(error);
      host.toast.show({
        type: 'danger',
        message: error instanceof ApiError ? error.message : FAULT,
      });
    });
    setState('idle');
  }

  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        busy={state === 'busy'}
        aria-disabled={state === 'busy' || isResting || undefined}
        onClick={press}
        {...button}
      />
      {ask && state === 'asking' && (
        <Asking ask={ask} work={work} onClose={() => setState('idle')} />
      )}
    </>
  );
}
