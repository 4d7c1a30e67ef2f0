import { confirmEmail } from '@afiya/contracts/account/authentication';
import { useCustomer } from '@afiya/platform';
import { Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Form, Submit } from '../../forms/form';
import { useForm } from '../../forms/use-form';
import { signInPath } from '../../frames/account-links';
import { ACCOUNT_HOME } from './return-path';
import { useSignIn } from './use-sign-in';

export function ConfirmEmailForm({ token }: { token: string }): ReactNode {
  const signIn = useSignIn();
  const customer = useCustomer();
  const form = useForm(() => signIn(confirmEmail, { body: { token } }));
  return (
    <Form state={form}>
      <Submit state={form} size="lg" block>
        Confirm my email address
      </Submit>
      {customer ? (
        <Text size="sm" tone="muted">
          If the link has expired, ask for another in{' '}
          <TextLink to={ACCOUNT_HOME}>your profile</TextLink>.
        </Text>
      ) : (
        <Text size="sm" tone="muted">
          You are not signed in here. To keep your password,{' '}
          <TextLink to={signInPath(`/confirm-email?token=${encodeURIComponent(token)}`)}>
            sign in first
          </TextLink>
          . Otherwise we will ask you to choose a new one.
        </Text>
      )}
    </Form>
  );
}
