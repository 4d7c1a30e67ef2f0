import { changePassword } from '@afiya/contracts/account/authentication';
import { useHost } from '@afiya/platform';
import { Dialog, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { NewPasswordFields } from '../../entities/customer/new-password-fields';
import { Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { CurrentPassword, type ProfileDialogProps } from './current-password';

export function PasswordDialog({ customer, onClose }: ProfileDialogProps): ReactNode {
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const form = useForm<BodyOf<typeof changePassword>>(async (body) => {
    const { message } = await api.call(changePassword, { body });
    onClose();
    toast.show({ type: 'success', message });
    await revalidate();
  });

  return (
    <Dialog
      title={customer.has_password ? t('Change your password') : t('Set a password')}
      onClose={onClose}
    >
      <Form state={form}>
        <CurrentPassword form={form} customer={customer} />
        <NewPasswordFields form={form} label={t('New password')} />
        <Text size="sm" tone="muted">
          {t('We will sign you out on your other devices.')}
        </Text>
        <Submit state={form} block>
          {t('Save password')}
        </Submit>
      </Form>
    </Dialog>
  );
}
