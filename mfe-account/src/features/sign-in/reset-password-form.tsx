import { resetPassword } from '@afiya/contracts/account/authentication';
import { isRefusal } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { NewPasswordFields } from '../../entities/customer/new-password-fields';
import { Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { useSignIn } from './use-sign-in';

export function ResetPasswordForm({ token }: { token: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const signIn = useSignIn();
  const form = useForm<BodyOf<typeof resetPassword>>((values) =>
    signIn(resetPassword, { body: { ...values, token } }).catch(async (error: unknown) => {
      // The link has expired since the page opened. The page then says so in place of the form.
      if (isRefusal(error, 'invalid_link')) await revalidate();
      throw error;
    }),
  );
  return (
    <Form state={form}>
      <NewPasswordFields form={form} label={t('New password')} />
      <Submit state={form} size="lg" block>
        {t('Reset password')}
      </Submit>
    </Form>
  );
}
