import { useCustomer } from '@afiya/platform';
import { Text, TextField, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Pair, Section, fieldProps } from './form-section';
import type { CheckoutForm } from './checkout-form';

const Names = styled(Pair)({ gridTemplateColumns: '1fr 1fr' });

export function ContactSection({
  form,
  isEmailFixed,
}: {
  form: CheckoutForm;
  isEmailFixed?: boolean;
}): ReactNode {
  const signIn = !useCustomer() && (
    <Text size="sm" tone="muted">
      Have an account? <TextLink to="/login?return_to=%2Fcheckout">Sign in</TextLink>
    </Text>
  );
  return (
    <Section step={1} title="Contact" aside={signIn}>
      <Names>
        <TextField
          label="First name"
          required
          autoComplete="given-name"
          {...fieldProps(form, 'first_name')}
        />
        <TextField
          label="Last name"
          required
          autoComplete="family-name"
          {...fieldProps(form, 'last_name')}
        />
      </Names>
      <Pair>
        <TextField
          label="Email"
          required
          type="email"
          dir="ltr"
          autoComplete="email"
          readOnly={isEmailFixed}
          hint={
            isEmailFixed
              ? 'Your account’s address, for reminders and invoices'
              : 'For your receipt and invoice'
          }
          {...fieldProps(form, 'email')}
        />
        <TextField
          label="Phone number"
          required
          type="tel"
          dir="ltr"
          autoComplete="tel"
          hint="Such as 050 123 4567"
          {...fieldProps(form, 'phone_number')}
        />
      </Pair>
    </Section>
  );
}
