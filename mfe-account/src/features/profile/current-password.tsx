import type { Customer } from '@afiya/contracts/account/customer';
import { PasswordField, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { FormState } from '../../shared/forms/use-form';

export interface ProfileDialogProps {
  customer: Customer;
  onClose: () => void;
}

interface Props {
  form: Pick<FormState<{ current_password: string }>, 'field'>;
  customer: Customer;
}

export function CurrentPassword({ form, customer }: Props): ReactNode {
  return (
    <>
      {/* Tells a password manager which login this is. */}
      <input hidden readOnly autoComplete="username" value={customer.email} />
      {customer.has_password && (
        <PasswordField
          {...form.field('current_password')}
          label={t('Current password')}
          autoComplete="current-password"
          required
        />
      )}
    </>
  );
}
