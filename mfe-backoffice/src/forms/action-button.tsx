import { ApiError, isRefusal, useHost, type ApiClient } from '@afiya/platform';
import { Button, Text, type ButtonProps } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { FormDialog } from './form';
import { FAULT, useDone, useForm } from './use-form';

export interface Question {
  title: string;
  /** What will happen. */
  text: ReactNode;
  confirm: string;
  isDangerous?: boolean;
}

interface Props extends Omit<ButtonProps, 'onClick'> {
  act(api: ApiClient): Promise<unknown>;
  /** Said once it has worked. */
  done: string;
  /** Asked first, for what cannot be undone. */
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
  // The screen's data moves on under an open dialog, and the question must not move with it.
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
export function ActionButton({ act, done, ask, ...button }: Props): ReactNode {
  const host = useHost();
  const finish = useDone();
  const { revalidate } = useRevalidator();
  const [state, setState] = useState<'idle' | 'asking' | 'busy'>('idle');

  async function work(): Promise<void> {
    try {
      await act(host.api);
    } catch (error) {
      // Most refusals mean that a colleague or the shopper got there first.
      if (isRefusal(error)) void revalidate();
      throw error;
    }
    await finish(done);
  }

  async function press(): Promise<void> {
    if (ask) return setState('asking');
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
      <Button variant="secondary" size="sm" busy={state === 'busy'} onClick={press} {...button} />
      {ask && state === 'asking' && (
        <Asking ask={ask} work={work} onClose={() => setState('idle')} />
      )}
    </>
  );
}
