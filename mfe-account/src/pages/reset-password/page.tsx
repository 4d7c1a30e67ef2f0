import { Notice, Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ResetPasswordForm } from '../../features/sign-in/reset-password-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';

export function Page(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return (
    <SignInFrame title="Choose a new password" lead="We will sign you out everywhere else.">
      {token ? (
        <ResetPasswordForm token={token} />
      ) : (
        <Notice tone="warning">This page opens from the link in a password reset email.</Notice>
      )}
      <Text>
        <TextLink to="/forgot-password">Get a new link</TextLink>
      </Text>
    </SignInFrame>
  );
}
