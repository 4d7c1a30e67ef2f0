import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { LoginForm } from '../../features/sign-in/login-form';
import { MagicLink } from '../../features/sign-in/magic-link';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';

export function Page(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return (
    <SignInFrame
      title={t('Sign in')}
      lead={!token && t('Welcome back. Use your password, or a link by email.')}
    >
      {token ? <MagicLink key={token} token={token} /> : <LoginForm />}
    </SignInFrame>
  );
}
