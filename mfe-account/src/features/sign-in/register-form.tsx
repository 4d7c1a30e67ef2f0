import { register } from '@afiya/contracts/account/customer';
import { isRefusal, useHost } from '@afiya/platform';
import { Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { BodyOf } from '../../shared/forms/request-body';
import { EmailField } from '../../shared/forms/email-field';
import { Form, Submit } from '../../shared/forms/form';
import { NewPasswordFields } from '../../entities/customer/new-password-fields';
import { NameFields, PhoneFields } from '../../entities/customer/person-fields';
import { useForm } from '../../shared/forms/use-form';
import { withReturnPath, type Embedded } from './return-path';
import { useTypedEmail } from './typed-email';
import { useSignIn } from './use-sign-in';

export function RegisterForm({ embeddedIn }: Embedded): ReactNode {
  const { session } = useHost();
  const [email, carryEmail] = useTypedEmail();
  const signIn = useSignIn();
  const [search] = useSearchParams();
  const returnTo = embeddedIn ?? search.get('return_to');
  const form = useForm<BodyOf<typeof register>>(
    (body) =>
      signIn(register, { body }, returnTo, 'register').catch(async (error: unknown) => {
        // A try that seemed to fail may have made the account and signed this browser in.
        if (isRefusal(error, 'email_taken')) await session.refresh();
        throw error;
      }),
    { fallback: 'Registration failed' },
  );

  return (
    <>
      <Form state={form}>
        <NameFields form={form} />
        <PhoneFields form={form} />
        <EmailField {...form.field('email')} autoComplete="username" defaultValue={email} />
        <NewPasswordFields form={form} />
        <Submit state={form} size="lg" block>
          Create account
        </Submit>
        <Text size="sm" tone="muted">
          By creating an account you accept our{' '}
          <TextLink to="/terms-and-conditions">terms</TextLink> and{' '}
          <TextLink to="/privacy-policy">privacy policy</TextLink>.
        </Text>
      </Form>
      {!embeddedIn && (
        <Text tone="muted">
          Already have an account?{' '}
          <TextLink to={withReturnPath('/login', returnTo)} onClick={carryEmail}>
            Sign in
          </TextLink>
        </Text>
      )}
    </>
  );
}
