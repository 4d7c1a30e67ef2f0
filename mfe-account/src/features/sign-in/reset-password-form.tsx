import { resetPassword } from '@afiya/contracts/account/authentication';
import type { ReactNode } from 'react';
import type { BodyOf } from '../../forms/body-of';
import { Form, Submit } from '../../forms/form';
import { NewPasswordFields } from '../../forms/new-password-fields';
import { useForm } from '../../forms/use-form';
import { useSignIn } from './use-sign-in';

export function ResetPasswordForm({ token }: { token: string }): ReactNode {
  const signIn = useSignIn();
  const form = useForm<BodyOf<typeof resetPassword>>((values) =>
    signIn(resetPassword, { body: { ...values, token } }),
  );
  return (
    <Form state={form}>
      <NewPasswordFields form={form} label="New password" />
      <Submit state={form} size="lg" block>
        Reset password
      </Submit>
    </Form>
  );
}
