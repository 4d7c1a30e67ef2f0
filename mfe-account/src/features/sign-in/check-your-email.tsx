import { Button, Notice, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

interface Props {
  message: string;
  email: string;
  minutes: number;
  onBack: () => void;
}

export function CheckYourEmail({ message, email, minutes, onBack }: Props): ReactNode {
  return (
    <Stack gap={18}>
      <Notice tone="success">{message}</Notice>
      <Text tone="muted">
        If <strong>{email}</strong> has an account, the link is on its way. It works once, for{' '}
        {minutes} minutes. Nothing there? Look in your spam folder.
      </Text>
      {/* The form that had the focus has gone. */}
      <Button variant="secondary" onClick={onBack} autoFocus>
        Try again
      </Button>
    </Stack>
  );
}
