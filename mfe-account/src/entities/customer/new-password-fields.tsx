import { MIN_PASSWORD_LENGTH, MIN_STAFF_PASSWORD_LENGTH } from '@afiya/contracts/account/limits';
import { useCustomer } from '@afiya/platform';
import { PasswordField, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { FormState } from '../../shared/forms/use-form';

interface Props {
  form: Pick<FormState<{ password: string; confirm_password: string }>, 'field'>;
  label?: string;
}

export function NewPasswordFields({ form, label = t('Password') }: Props): ReactNode {
  const password = form.field('password');
  const shortest = useCustomer()?.is_staff ? MIN_STAFF_PASSWORD_LENGTH : MIN_PASSWORD_LENGTH;
  return (
    <>
      <PasswordField
        {...password}
        label={label}
        hint={
          !password.error &&
          t('At least {count, plural, other {# characters}}', { count: shortest })
        }
        autoComplete="new-password"
        minLength={shortest}
        required
      />
      <PasswordField
        {...form.field('confirm_password')}
        label={t('Confirm password')}
        autoComplete="new-password"
        required
      />
    </>
  );
}
