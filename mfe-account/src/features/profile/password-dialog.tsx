import { changePassword } from '@afiya/contracts/account/authentication';
import { useHost } from '@afiya/platform';
import { Dialog, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { BodyOf } from '../../shared/forms/request-body';
import { Form, Submit } from '../../shared/forms/form';
import { NewPasswordFields } from '../../entities/customer/new-password-fields';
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
      title={customer.has_password ? 'Change your password' : 'Set a password'}
      onClose={onClose}
    >
      <Form state={form}>
        <CurrentPassword form={form} customer={customer} />
        <NewPasswordFields form={form} label="New password" />
        <Text size="sm" tone="muted">
          We will sign you out on your other devices.
        </Text>
        <Submit state={form} block>
          Save password
        </Submit>
      </Form>
    </Dialog>
  );
}
