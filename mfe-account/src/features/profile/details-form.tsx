import { updateCustomer, type Customer } from '@afiya/contracts/account/customer';
import { shopLocales } from '@afiya/contracts/i18n/locale';
import { useHost, useSettings } from '@afiya/platform';
import { Row, SelectField, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { NameFields, PhoneFields } from '../../entities/customer/person-fields';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';

const LANGUAGES: Record<string, string> = { en: t('English'), ar: t('العربية (Arabic)') };

export function DetailsForm({ customer }: { customer: Customer }): ReactNode {
  const { api, session, toast } = useHost();
  const isBilingual = shopLocales(useSettings()).length > 1;
  const form = useForm<BodyOf<typeof updateCustomer>>(
    async (body) => {
      const { message } = await api.call(updateCustomer, { body });
      await session.refresh();
      toast.show({ type: 'success', message });
    },
    { headline: t('Profile update failed') },
  );

  return (
    <Form state={form} draftName="details">
      <NameFields form={form} person={customer} />
      <FieldPair>
        <PhoneFields form={form} person={customer} />
        <SelectField
          {...form.field('language')}
          label={t('Preferred language')}
          hint={
            isBilingual
              ? t('For the emails that we send you.')
              : t('For when we speak to you. The shop is in English.')
          }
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
        <Submit state={form}>{t('Save changes')}</Submit>
      </Row>
    </Form>
  );
}
