import { exportMyData, type Customer } from '@afiya/contracts/account/customer';
import { Button, buttonStyles, Notice, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useFormDrafts } from '../../shared/forms/form-drafts';
import { Panel } from '../../shared/layout/panel';
import { ConfirmationNotice } from './confirmation-notice';
import { DeleteAccountDialog } from './delete-account-dialog';
import { DetailsForm } from './details-form';
import { EmailDialog } from './email-dialog';
import { PasswordDialog } from './password-dialog';
import { ProfileSetting } from './profile-setting';

const DIALOGS = { email: EmailDialog, password: PasswordDialog, delete: DeleteAccountDialog };

const Download = styled.a(buttonStyles({ variant: 'secondary', size: 'sm' }));

export function Profile({ customer }: { customer: Customer }): ReactNode {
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
            Your account has no password now. Set one, or go on signing in by link.
            {opener('password', 'Set a password')}
          </Row>
        </Notice>
      )}
      <Panel title="Your details">
        <DetailsForm customer={customer} />
      </Panel>
      <Panel title="Signing in">
        <ProfileSetting
          name="Email"
          value={
            <>
              {mailbox}
              <wbr />@{domain}
            </>
          }
        >
          {opener('email', 'Change', 'Change email')}
        </ProfileSetting>
        <ProfileSetting name="Password" value={customer.has_password ? '••••••••••' : 'Not set'}>
          {customer.has_password
            ? opener('password', 'Change', 'Change password')
            : opener('password', 'Set', 'Set password')}
        </ProfileSetting>
      </Panel>
      <Panel title="Your data">
        <ProfileSetting name="Take a copy" value="Everything that we hold about you, in one file.">
          <Download href={exportMyData.path} download aria-label="Download my data">
            Download
          </Download>
        </ProfileSetting>
        <ProfileSetting name="Delete your account" value="This cannot be undone.">
          {opener('delete', 'Delete', 'Delete account')}
        </ProfileSetting>
      </Panel>
      {OpenDialog && <OpenDialog customer={customer} onClose={() => setOpen(undefined)} />}
    </>
  );
}
