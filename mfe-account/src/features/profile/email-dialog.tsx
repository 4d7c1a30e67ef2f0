import { changeEmail } from '@afiya/contracts/account/authentication';
import { useHost } from '@afiya/platform';
import { Dialog, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { EmailField } from '../../shared/forms/email-field';
import { Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { CurrentPassword, type ProfileDialogProps } from './current-password';

export function EmailDialog({ customer, onClose }: ProfileDialogProps): ReactNode {
  const { api, toast } = useHost();
  const form = useForm<BodyOf<typeof changeEmail>>(async (body) => {
    const { message } = await api.call(changeEmail, { body });
    onClose();
    toast.show({ type: 'success', message });
  });

  return (
    <Dialog title={t('Change your email')} onClose={onClose}>
      <Form state={form} draftName="email">
        <EmailField
          {...form.field('email')}
          label={t('New email')}
          hint={t('We will send a link there to confirm it.')}
          data-autofocus
        />
        <CurrentPassword form={form} customer={customer} />
        <Submit state={form} block>
          {t('Send the link')}
        </Submit>
      </Form>
    </Dialog>
  );
}
