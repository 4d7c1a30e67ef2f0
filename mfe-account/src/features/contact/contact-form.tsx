import { sendContactRequest } from '@afiya/contracts/account/contact';
import { CONTACT_SUBJECTS, MAX_MESSAGE_LENGTH } from '@afiya/contracts/account/limits';
import { useCustomer, useHost } from '@afiya/platform';
import {
  Button,
  checkCircleIcon,
  EmptyState,
  Row,
  SelectField,
  t,
  TextArea,
  TextField,
} from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { EmailField } from '../../shared/forms/email-field';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';

export function ContactForm({ reference }: { reference: string }): ReactNode {
  const { api } = useHost();
  const customer = useCustomer();
  const [sent, setSent] = useState<{ message: string; email: string }>();
  const form = useForm<BodyOf<typeof sendContactRequest>>(async (body) => {
    setSent({
      email: body.email,
      ...(await api.call(sendContactRequest, { body }, { attempt: 'contact' })),
    });
  });

  if (sent) {
    const again = (
      <Button variant="secondary" autoFocus onClick={() => setSent(undefined)}>
        {t('Write another')}
      </Button>
    );
    return (
      <div role="status">
        <EmptyState title={sent.message} headingLevel="h3" icon={checkCircleIcon} action={again}>
          {t('We will reply to {email}.', { email: sent.email })}
        </EmptyState>
      </div>
    );
  }
  return (
    <Form state={form}>
      <FieldPair>
        <TextField
          {...form.field('name')}
          label={t('Name')}
          autoComplete="name"
          defaultValue={customer ? `${customer.first_name} ${customer.last_name}` : ''}
          required
        />
        <EmailField {...form.field('email')} defaultValue={customer?.email} />
        <TextField
          {...form.field('phone_number')}
          label={t('Phone number')}
          optional
          type="tel"
          dir="ltr"
          autoComplete="tel"
          defaultValue={customer?.phone_number}
        />
        <TextField
          {...form.field('order_reference')}
          label={t('Order number')}
          optional
          autoCapitalize="characters"
          defaultValue={reference}
        />
      </FieldPair>
      <SelectField
        {...form.field('subject')}
        label={t('Subject')}
        defaultValue={reference && CONTACT_SUBJECTS[0]}
        required
      >
        <option value="">{t('Choose a subject')}</option>
        {CONTACT_SUBJECTS.map((subject) => (
          <option key={subject} value={subject}>
            {t(subject)}
          </option>
        ))}
      </SelectField>
      <TextArea
        {...form.field('message')}
        label={t('Message')}
        rows={5}
        maxLength={MAX_MESSAGE_LENGTH}
        required
      />
      <Row>
        <Submit state={form}>{t('Send message')}</Submit>
      </Row>
    </Form>
  );
}
