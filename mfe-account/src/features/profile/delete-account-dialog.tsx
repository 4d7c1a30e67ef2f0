import { deleteAccount } from '@afiya/contracts/account/authentication';
import { useHost } from '@afiya/platform';
import { t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../shared/forms/confirm-dialog';
import { clearFormDrafts } from '../../shared/forms/form-drafts';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { CurrentPassword, type ProfileDialogProps } from './current-password';

export function DeleteAccountDialog({ customer, onClose }: ProfileDialogProps): ReactNode {
  const { api, session, store, toast } = useHost();
  const form = useForm<BodyOf<typeof deleteAccount>>(async (body) => {
    const { message } = await api.call(deleteAccount, { body });
    await session.signOut();
    clearFormDrafts(store);
    toast.show({ message });
  });

  return (
    <ConfirmDialog
      title={t('Delete your account?')}
      form={form}
      confirm={t('Delete my account')}
      keep={t('Keep it')}
      onClose={onClose}
    >
      <Text tone="muted">
        {t(
          'Your profile, addresses, wishlist, stock alerts and ratings go for good. Any subscriptions end, and nothing more is charged for them. Orders on their way will still arrive, and we keep tax invoices, as the law requires.',
        )}
      </Text>
      <CurrentPassword form={form} customer={customer} />
    </ConfirmDialog>
  );
}
