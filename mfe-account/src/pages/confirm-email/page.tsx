import { Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ConfirmEmailForm } from '../../features/sign-in/confirm-email-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';

export function Page(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return (
    <SignInFrame
      title="Confirm your email"
      lead="Orders that you placed with it as a guest will join your account."
    >
      {token ? (
        <ConfirmEmailForm token={token} />
      ) : (
        <Notice tone="warning">This page opens from the link in the email that we sent you.</Notice>
      )}
    </SignInFrame>
  );
}
