import { useCustomer } from '@afiya/platform';
import { t, Text, TextField, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import type { CheckoutForm } from './checkout-form';
import { fieldProps, Pair, Section } from './form-section';

const Names = styled(Pair)({ gridTemplateColumns: '1fr 1fr' });

export function ContactSection({
  form,
  isEmailFixed,
  children,
}: {
  form: CheckoutForm;
  isEmailFixed?: boolean;
  children?: ReactNode;
}): ReactNode {
  const signIn = !useCustomer() && (
    <Text size="sm" tone="muted">
      {t('Have an account?')} <TextLink to="/login?return_to=%2Fcheckout">{t('Sign in')}</TextLink>
    </Text>
  );
  return (
    <Section step={1} title={t('Contact')} aside={signIn}>
      <Names>
        <TextField
          label={t('First name')}
          required
          autoComplete="given-name"
          {...fieldProps(form, 'first_name')}
        />
        <TextField
          label={t('Last name')}
          required
          autoComplete="family-name"
          {...fieldProps(form, 'last_name')}
        />
      </Names>
      <Pair>
        <TextField
          label={t('Email')}
          required
          type="email"
          dir="ltr"
          autoComplete="email"
          readOnly={isEmailFixed}
          hint={
            isEmailFixed
              ? t('Your account’s address, for reminders and invoices')
              : t('For your receipt and invoice')
          }
          {...fieldProps(form, 'email')}
        />
        <TextField
          label={t('Phone number')}
          required
          type="tel"
          dir="ltr"
          autoComplete="tel"
          hint={t('Such as 050 123 4567')}
          {...fieldProps(form, 'phone_number')}
        />
      </Pair>
      {children}
    </Section>
  );
}
