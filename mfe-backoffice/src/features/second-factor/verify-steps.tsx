import { giveCode, type Membership } from '@afiya/contracts/backoffice/membership';
import { useHost } from '@afiya/platform';
import { Button, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';
import { CodeField } from './code-field';
import { SetupDialogs } from './setup-dialogs';

export function CodeStep({ onDone }: { onDone(): Promise<void> }): ReactNode {
  const { api } = useHost();
  const form = useForm(async ({ code = '' }) => {
    await api.call(giveCode, { body: { code } }, { attempt: 'code' });
    await onDone();
  });
  return (
    <>
      <Form state={form}>
        <CodeField autoFocus {...form.field('code')} />
        <Submit state={form}>Open the back office</Submit>
      </Form>
      <Text size="sm" tone="muted">
        Lost both your phone and your recovery codes? An owner, or whoever runs the shop&apos;s
        server, can reset your second factor.
      </Text>
    </>
  );
}

export function SetupStep({ me, onDone }: { me: Membership; onDone(): Promise<void> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Text>
        This shop asks all staff for a code from an authenticator app. It takes a minute to set up.
      </Text>
      <Button onClick={() => setOpen(true)}>Set it up</Button>
      {isOpen && (
        <SetupDialogs me={me} onClose={() => setOpen(false)} onDone={() => void onDone()} />
      )}
    </>
  );
}
