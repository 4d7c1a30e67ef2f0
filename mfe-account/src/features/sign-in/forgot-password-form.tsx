import { forgotPassword } from '@afiya/contracts/account/authentication';
import { LINK_MINUTES } from '@afiya/contracts/account/limits';
import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { EmailField } from '../../shared/forms/email-field';
import { Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { CheckYourEmail } from './check-your-email';
import { useTypedEmail } from './typed-email';

export function ForgotPasswordForm(): ReactNode {
  const { api } = useHost();
  const [email] = useTypedEmail();
  const [sent, setSent] = useState({ email, message: '' });
  const form = useForm<BodyOf<typeof forgotPassword>>(async (body) => {
    setSent({ ...body, ...(await api.call(forgotPassword, { body })) });
  });

  if (sent.message)
    return (
      <CheckYourEmail
        {...sent}
        minutes={LINK_MINUTES.reset}
        onBack={() => setSent({ ...sent, message: '' })}
      />
    );
  return (
    <Form state={form}>
      <EmailField {...form.field('email')} autoComplete="username" defaultValue={sent.email} />
      <Submit state={form} size="lg" block>
        {t('Send reset link')}
      </Submit>
    </Form>
  );
}
