import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { RegisterForm } from '../../features/sign-in/register-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';

export function Page(): ReactNode {
  return (
    <SignInFrame title={t('Create an account')} lead={t('Your cart and wishlist come with you.')}>
      <RegisterForm />
    </SignInFrame>
  );
}
