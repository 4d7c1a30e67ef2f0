import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { SelectField, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Fields } from '../../shared/forms/form';
import type { FormState } from '../../shared/forms/use-form';

export type TypedAddress = Record<
  'emirate' | 'area' | 'street' | 'building' | 'nearest_landmark',
  string
>;

export function typedAddress(
  from?: Partial<Record<keyof TypedAddress, string | null>> | null,
): TypedAddress {
  return {
    emirate: from?.emirate ?? '',
    area: from?.area ?? '',
    street: from?.street ?? '',
    building: from?.building ?? '',
    nearest_landmark: from?.nearest_landmark ?? '',
  };
}

const TEXTS = {
  area: 'Area',
  street: 'Street',
  building: 'Building or villa',
  nearest_landmark: 'Nearest landmark (optional)',
} as const;

export function AddressFields({
  value,
  onChange,
  form,
}: {
  value: TypedAddress;
  onChange(address: TypedAddress): void;
  form: FormState;
}): ReactNode {
  const bind = (key: keyof TypedAddress) => ({
    ...form.field(`address.${key}`),
    value: value[key],
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ ...value, [key]: target.value }),
  });
  return (
    <Fields least={200}>
      <SelectField label="Emirate" {...bind('emirate')}>
        {!value.emirate && <option value="">Choose…</option>}
        {EMIRATES.map((emirate) => (
          <option key={emirate}>{emirate}</option>
        ))}
      </SelectField>
      {Object.entries(TEXTS).map(([key, label]) => (
        <TextField key={key} label={label} dir="auto" {...bind(key as keyof TypedAddress)} />
      ))}
    </Fields>
  );
}
