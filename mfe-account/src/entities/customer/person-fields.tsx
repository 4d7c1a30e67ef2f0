import { isolate } from '@afiya/contracts/i18n/format-message';
import { directionOf } from '@afiya/contracts/i18n/locale';
import { locale, SelectField, t, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { FieldPair } from '../../shared/forms/form';
import type { FormState } from '../../shared/forms/use-form';
import { COUNTRY_CODES, splitPhone } from './country-codes';

interface Person {
  first_name: string;
  last_name: string;
  phone_number: string;
}

interface Props {
  form: Pick<FormState<Person & { country_code: string }>, 'field'>;
  person?: Person;
}

const PhoneRow = styled.div({
  display: 'grid',
  gridTemplateColumns: '140px minmax(0,1fr)',
  gap: 10,
  // A phone number reads from the left in Arabic too, so its code stays on that side.
  direction: 'ltr',
  '& > *': { direction: directionOf(locale) },
});

export function NameFields({ form, person }: Props): ReactNode {
  return (
    <FieldPair>
      <TextField
        {...form.field('first_name')}
        label={t('First name')}
        autoComplete="given-name"
        defaultValue={person?.first_name}
        required
      />
      <TextField
        {...form.field('last_name')}
        label={t('Last name')}
        autoComplete="family-name"
        defaultValue={person?.last_name}
        required
      />
    </FieldPair>
  );
}

export function PhoneFields({ form, person }: Props): ReactNode {
  const { code, rest } = splitPhone(person?.phone_number ?? '');
  return (
    <PhoneRow>
      <SelectField
        {...form.field('country_code')}
        label={t('Country code')}
        autoComplete="tel-country-code"
        defaultValue={code}
      >
        {Object.entries(COUNTRY_CODES).map(([value, country]) => (
          <option key={value} value={value}>{`${isolate(locale, value)} ${country}`}</option>
        ))}
      </SelectField>
      <TextField
        {...form.field('phone_number')}
        label={t('Phone number')}
        type="tel"
        dir="ltr"
        autoComplete="tel-national"
        placeholder="50 123 4567"
        defaultValue={rest}
        required
      />
    </PhoneRow>
  );
}
