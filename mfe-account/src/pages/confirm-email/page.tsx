import type { PageProps } from '@afiya/platform';
import { Notice, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ConfirmEmailForm, RefusedConfirmation } from '../../features/sign-in/confirm-email-form';
import { SignInFrame } from '../../features/sign-in/sign-in-frame';
import type { loader } from './loader';

const LEADS: Record<string, string> = {
  confirm: t('Orders that you placed with it as a guest will join your account.'),
  new_email: t('Your account, and the mail about your orders, will move to this address.'),
};

export function Page({ data: link }: PageProps<typeof loader>): ReactNode {
  const lead = link.kind === 'usable' && LEADS[link.purpose];
  return (
    <SignInFrame title={t('Confirm your email')} lead={lead}>
      {lead ? (
        <ConfirmEmailForm link={link} />
      ) : link.kind === 'refused' ? (
        <RefusedConfirmation link={link} />
      ) : (
        <Notice tone="warning">
          {t('This page opens from the link in the email that we sent you.')}
        </Notice>
      )}
    </SignInFrame>
  );
}
