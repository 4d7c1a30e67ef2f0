import { updateCustomer, type Customer } from '@afiya/contracts/account/customer';
import { useHost } from '@afiya/platform';
import { Row, SelectField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { BodyOf } from '../../shared/forms/request-body';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
import { NameFields, PhoneFields } from '../../entities/customer/person-fields';
import { useForm } from '../../shared/forms/use-form';

const LANGUAGES: Record<string, string> = { en: 'English', ar: 'العربية (Arabic)' };

export function DetailsForm({ customer }: { customer: Customer }): ReactNode {
  const { api, session, toast } = useHost();
  const form = useForm<BodyOf<typeof updateCustomer>>(
    async (body) => {
      const { message } = await api.call(updateCustomer, { body });
      await session.refresh();
      toast.show({ type: 'success', message });
    },
    { headline: 'Profile update failed' },
  );

  return (
    <Form state={form} draftName="details">
      <NameFields form={form} person={customer} />
      <FieldPair>
        <PhoneFields form={form} person={customer} />
        <SelectField
          {...form.field('language')}
          label="Preferred language"
          hint="For when we speak to you. The shop is in English."
          autoComplete="language"
          defaultValue={customer.language}
        >
          {[...new Set([...Object.keys(LANGUAGES), customer.language])].map((code) => (
            <option key={code} value={code}>
              {LANGUAGES[code] ?? code}
            </option>
          ))}
        </SelectField>
      </FieldPair>
      <Row>
        <Submit state={form}>Save changes</Submit>
      </Row>
    </Form>
  );
}
