import { Button, Notice, rich, Stack, t, Text } from '@afiya/shared-ui';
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
        {rich(
          'If {email} has an account, the link is on its way. It works once, for {minutes, plural, other {# minutes}}. Nothing there? Look in your spam folder.',
          { email: <strong dir="ltr">{email}</strong>, minutes },
        )}
      </Text>
      {/* The form that had the focus has gone. */}
      <Button variant="secondary" onClick={onBack} autoFocus>
        {t('Try again')}
      </Button>
    </Stack>
  );
}
