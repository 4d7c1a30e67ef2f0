import { confirmEmail } from '@afiya/contracts/account/authentication';
import { useCustomer } from '@afiya/platform';
import { ButtonLink, Notice, rich, t, Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { signInPath } from '../../entities/customer/account-links';
import { SignOutButton } from '../../entities/customer/sign-out-button';
import { Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';
import type { LinkState } from './link-state';
import { ACCOUNT_HOME } from './return-path';
import { useSignIn } from './use-sign-in';

type Link<Kind> = { link: Extract<LinkState, { kind: Kind }> };

const signInAndReturn = (token: string): string =>
  signInPath(`/confirm-email?token=${encodeURIComponent(token)}`);

export function ConfirmEmailForm({ link: { token, clearsPassword } }: Link<'usable'>): ReactNode {
  const signIn = useSignIn();
  const form = useForm(() => signIn(confirmEmail, { body: { token } }));
  return (
    <Form state={form}>
      <Submit state={form} size="lg" block>
        {t('Confirm my email address')}
      </Submit>
      {clearsPassword && (
        <Text size="sm" tone="muted">
          {rich(
            'You are not signed in to that account here. To keep your password, <link>sign in first</link>. Otherwise we will ask you to choose a new one.',
            { link: <TextLink to={signInAndReturn(token)} /> },
          )}
        </Text>
      )}
    </Form>
  );
}

/** Why the link cannot be used as things stand, and the next step. */
export function RefusedConfirmation({
  link: { token, code, message },
}: Link<'refused'>): ReactNode {
  const customer = useCustomer();
  const needsSignIn = code === 'sign_in_first';
  return (
    <>
      <Notice tone={needsSignIn ? 'info' : 'warning'}>{message}</Notice>
      {needsSignIn && customer ? (
        <SignOutButton />
      ) : (
        <ButtonLink
          to={needsSignIn ? signInAndReturn(token) : ACCOUNT_HOME}
          size="lg"
          replace={needsSignIn}
        >
          {needsSignIn ? t('Sign in to finish') : t('Go to your profile')}
        </ButtonLink>
      )}
    </>
  );
}
