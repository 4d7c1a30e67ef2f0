import { register } from '@afiya/contracts/account/customer';
import { isRefusal, useHost, useSettings } from '@afiya/platform';
import { Checkbox, rich, t, Text, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { NewPasswordFields } from '../../entities/customer/new-password-fields';
import { NameFields, PhoneFields } from '../../entities/customer/person-fields';
import { EmailField } from '../../shared/forms/email-field';
import { Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { withReturnPath, type Embedded } from './return-path';
import { useTypedEmail } from './typed-email';
import { useSignIn } from './use-sign-in';

export function RegisterForm({ embeddedIn }: Embedded): ReactNode {
  const { session } = useHost();
  const [email, carryEmail] = useTypedEmail();
  const wording = useSettings().consent_wording;
  const signIn = useSignIn();
  const [search] = useSearchParams();
  const returnTo = embeddedIn ?? search.get('return_to');
  const form = useForm<BodyOf<typeof register>>(
    ({ marketing_consent: ticked, ...body }) =>
      signIn(
        register,
        { body: ticked ? { ...body, marketing_consent: true } : body },
        returnTo,
        'register',
      ).catch(async (error: unknown) => {
        // A try that seemed to fail may have made the account and signed this browser in.
        if (isRefusal(error, 'email_taken')) await session.refresh();
        throw error;
      }),
    { fallback: t('Registration failed') },
  );

  return (
    <>
      <Form state={form}>
        <NameFields form={form} />
        <PhoneFields form={form} />
        <EmailField {...form.field('email')} autoComplete="username" defaultValue={email} />
        <NewPasswordFields form={form} />
        {wording && <Checkbox {...form.field('marketing_consent')} label={wording} />}
        <Submit state={form} size="lg" block>
          {t('Create account')}
        </Submit>
        <Text size="sm" tone="muted">
          {rich(
            'By creating an account you accept our <terms>terms</terms> and <privacy>privacy policy</privacy>.',
            {
              terms: <TextLink to="/terms-and-conditions" />,
              privacy: <TextLink to="/privacy-policy" />,
            },
          )}
        </Text>
      </Form>
      {!embeddedIn && (
        <Text tone="muted">
          {t('Already have an account?')}{' '}
          <TextLink to={withReturnPath('/login', returnTo)} onClick={carryEmail}>
            {t('Sign in')}
          </TextLink>
        </Text>
      )}
    </>
  );
}
