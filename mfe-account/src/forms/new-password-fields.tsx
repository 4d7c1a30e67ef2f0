import { MIN_PASSWORD_LENGTH } from '@afiya/contracts/account/limits';
import { PasswordField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { FormState } from './use-form';

interface Props {
  form: Pick<FormState<{ password: string; confirm_password: string }>, 'field'>;
  label?: string;
}

export function NewPasswordFields({ form, label = 'Password' }: Props): ReactNode {
  const password = form.field('password');
  return (
    <>
      <PasswordField
        {...password}
        label={label}
        hint={!password.error && `At least ${MIN_PASSWORD_LENGTH} characters`}
        autoComplete="new-password"
        minLength={MIN_PASSWORD_LENGTH}
        required
      />
      <PasswordField
        {...form.field('confirm_password')}
        label="Confirm password"
        autoComplete="new-password"
        required
      />
    </>
  );
}
