import { exportMyData, type Customer } from '@afiya/contracts/account/customer';
import { Button, buttonStyles, Notice, Row, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useFormDrafts } from '../../shared/forms/form-drafts';
import { Panel } from '../../shared/layout/panel';
import { ConfirmationNotice } from './confirmation-notice';
import { DeleteAccountDialog } from './delete-account-dialog';
import { DetailsForm } from './details-form';
import { EmailDialog } from './email-dialog';
import { MarketingSwitch } from './marketing-switch';
import { PasswordDialog } from './password-dialog';
import { ProfileSetting } from './profile-setting';

const DIALOGS = { email: EmailDialog, password: PasswordDialog, delete: DeleteAccountDialog };

const Download = styled.a(buttonStyles({ variant: 'secondary', size: 'sm' }));

export function Profile({
  customer,
  getsMarketing = false,
}: {
  customer: Customer;
  getsMarketing?: boolean;
}): ReactNode {
  const wasChangingEmail = useFormDrafts().some(({ name }) => name === 'email');
  const [open, setOpen] = useState<keyof typeof DIALOGS | undefined>(
    wasChangingEmail ? 'email' : undefined,
  );
  const OpenDialog = open && DIALOGS[open];
  const [mailbox, domain] = customer.email.split('@');
  const opener = (dialog: keyof typeof DIALOGS, text: string, label = text): ReactNode => (
    <Button
      variant="secondary"
      size="sm"
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => setOpen(dialog)}
    >
      {text}
    </Button>
  );

  return (
    <>
      {!customer.email_confirmed && <ConfirmationNotice />}
      {!customer.has_password && (
        <Notice tone="warning">
          <Row spread>
            {t('Your account has no password now. Set one, or go on signing in by link.')}
            {opener('password', t('Set a password'))}
          </Row>
        </Notice>
      )}
      <Panel title={t('Your details')}>
        <DetailsForm customer={customer} />
      </Panel>
      <Panel title={t('Signing in')}>
        <ProfileSetting
          name={t('Email')}
          value={
            <bdi>
              {mailbox}
              <wbr />@{domain}
            </bdi>
          }
        >
          {opener('email', t('Change'), t('Change email'))}
        </ProfileSetting>
        <ProfileSetting
          name={t('Password')}
          value={customer.has_password ? '••••••••••' : t('Not set')}
        >
          {customer.has_password
            ? opener('password', t('Change'), t('Change password'))
            : opener('password', t('Set'), t('Set password'))}
        </ProfileSetting>
      </Panel>
      <MarketingSwitch isOn={getsMarketing} isConfirmed={customer.email_confirmed} />
      <Panel title={t('Your data')}>
        <ProfileSetting
          name={t('Take a copy')}
          value={t('Everything that we hold about you, in one file.')}
        >
          <Download href={exportMyData.path} download aria-label={t('Download my data')}>
            {t('Download')}
          </Download>
        </ProfileSetting>
        <ProfileSetting name={t('Delete your account')} value={t('This cannot be undone.')}>
          {opener('delete', t('Delete'), t('Delete account'))}
        </ProfileSetting>
      </Panel>
      {OpenDialog && <OpenDialog customer={customer} onClose={() => setOpen(undefined)} />}
    </>
  );
}
