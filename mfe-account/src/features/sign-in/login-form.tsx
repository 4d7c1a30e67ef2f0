import { login, requestMagicLink } from '@afiya/contracts/account/authentication';
import { LINK_MINUTES } from '@afiya/contracts/account/limits';
import { useHost } from '@afiya/platform';
import {
  color,
  fontSize,
  Icon,
  mailIcon,
  PasswordField,
  t,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { EmailField } from '../../shared/forms/email-field';
import { Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { CheckYourEmail } from './check-your-email';
import { storeLinkRequest } from './link-request';
import { withReturnPath, type Embedded } from './return-path';
import { useTypedEmail } from './typed-email';
import { useSignIn } from './use-sign-in';

const BY_LINK = 'link';

const Or = styled.p({
  display: 'grid',
  gridTemplateColumns: '1fr auto 1fr',
  alignItems: 'center',
  gap: 14,
  color: color.muted,
  fontSize: fontSize.sm,
  '&::before, &::after': { content: '""', borderBlockStart: `1px solid ${color.line}` },
});

export function LoginForm({ embeddedIn }: Embedded): ReactNode {
  const { api, toast } = useHost();
  const signIn = useSignIn();
  const [search] = useSearchParams();
  const returnTo = embeddedIn ?? search.get('return_to');
  const [email, carryEmail] = useTypedEmail();
  const [sent, setSent] = useState({ email, isShown: false });

  const form = useForm<BodyOf<typeof login>>(
    async (body, button) => {
      if (button !== BY_LINK) return signIn(login, { body }, returnTo);
      await api.call(requestMagicLink, {
        body: { email: body.email, browser_key: storeLinkRequest(returnTo) },
      });
      toast.show({ type: 'success', message: t('Login link sent successfully') });
      setSent({ email: body.email, isShown: true });
    },
    (button) =>
      button === BY_LINK
        ? { headline: t('Failed to send magic link') }
        : { fallback: t('Login failed') },
  );

  if (sent.isShown) {
    return (
      <CheckYourEmail
        message={t('Login link has been sent to your email')}
        email={sent.email}
        minutes={LINK_MINUTES.sign_in}
        onBack={() => setSent({ ...sent, isShown: false })}
      />
    );
  }
  return (
    <>
      <Form state={form}>
        <EmailField {...form.field('email')} autoComplete="username" defaultValue={sent.email} />
        <PasswordField
          {...form.field('password')}
          label={t('Password')}
          autoComplete="current-password"
        />
        <Text size="sm">
          <TextLink to="/forgot-password" onClick={carryEmail}>
            {t('Forgot your password?')}
          </TextLink>
        </Text>
        <Submit state={form} size="lg" block>
          {t('Sign in')}
        </Submit>
        <Or>{t('or, without a password')}</Or>
        <Submit state={form} value={BY_LINK} variant="secondary" size="lg" block>
          <Icon path={mailIcon} />
          {t('Email me a login link')}
        </Submit>
      </Form>
      {!embeddedIn && (
        <Text tone="muted">
          {t('New here?')}{' '}
          <TextLink to={withReturnPath('/register', returnTo)} onClick={carryEmail}>
            {t('Create an account')}
          </TextLink>
        </Text>
      )}
    </>
  );
}
