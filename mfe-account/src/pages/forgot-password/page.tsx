import { t, Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '../../features/sign-in/forgot-password-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';
import { useTypedEmail } from '../../features/sign-in/typed-email';

export function Page(): ReactNode {
  const [, carryEmail] = useTypedEmail();
  return (
    <SignInFrame
      title={t('Forgot your password?')}
      lead={t('We will email you a link to choose a new one.')}
    >
      <ForgotPasswordForm />
      <Text>
        <TextLink to="/login" onClick={carryEmail}>
          {t('Back to sign in')}
        </TextLink>
      </Text>
    </SignInFrame>
  );
}
