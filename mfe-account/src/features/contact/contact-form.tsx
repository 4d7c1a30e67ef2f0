import { sendContactRequest } from '@afiya/contracts/account/contact';
import { CONTACT_SUBJECTS, MAX_MESSAGE_LENGTH } from '@afiya/contracts/account/limits';
import { useCustomer, useHost } from '@afiya/platform';
import {
  Button,
  checkCircleIcon,
  EmptyState,
  Row,
  SelectField,
  TextArea,
  TextField,
} from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import type { BodyOf } from '../../shared/forms/request-body';
import { EmailField } from '../../shared/forms/email-field';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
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
        Write another
      </Button>
    );
    return (
      <div role="status">
        <EmptyState
          title={sent.message}
          headingLevel="h3"
          icon={checkCircleIcon}
          action={again}
        >{`We will reply to ${sent.email}.`}</EmptyState>
      </div>
    );
  }
  return (
    <Form state={form}>
      <FieldPair>
        <TextField
          {...form.field('name')}
          label="Name"
          autoComplete="name"
          defaultValue={customer ? `${customer.first_name} ${customer.last_name}` : ''}
          required
        />
        <EmailField {...form.field('email')} defaultValue={customer?.email} />
        <TextField
          {...form.field('phone_number')}
          label="Phone number"
          optional
          type="tel"
          dir="ltr"
          autoComplete="tel"
          defaultValue={customer?.phone_number}
        />
        <TextField
          {...form.field('order_reference')}
          label="Order number"
          optional
          autoCapitalize="characters"
          defaultValue={reference}
        />
      </FieldPair>
      <SelectField
        {...form.field('subject')}
        label="Subject"
        defaultValue={reference && CONTACT_SUBJECTS[0]}
        required
      >
        <option value="">Choose a subject</option>
        {CONTACT_SUBJECTS.map((subject) => (
          <option key={subject}>{subject}</option>
        ))}
      </SelectField>
      <TextArea
        {...form.field('message')}
        label="Message"
        rows={5}
        maxLength={MAX_MESSAGE_LENGTH}
        required
      />
      <Row>
        <Submit state={form}>Send message</Submit>
      </Row>
    </Form>
  );
}
