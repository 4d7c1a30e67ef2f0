import { listCustomers, type CustomerSummary } from '@afiya/contracts/backoffice/customers';
import { useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { nameOf } from '../../entities/customer/customer-name';
import { pluralise } from '../../shared/formatting';
import { Finder, type Finding } from '../../shared/forms/finder';
import { Fields } from '../../shared/forms/form';
import type { FormState } from '../../shared/forms/use-form';

export type TypedCustomer = Record<'first_name' | 'last_name' | 'phone_number' | 'email', string>;

const FIELDS = {
  first_name: { label: 'First name', dir: 'auto' },
  last_name: { label: 'Last name', dir: 'auto' },
  phone_number: { label: 'Phone number', type: 'tel' },
  email: { label: 'E-mail address (optional)', type: 'email' },
} as const;

const CUSTOMERS_FOUND = 5;

export function typedCustomer(from?: TypedCustomer | null): TypedCustomer {
  return {
    first_name: from?.first_name ?? '',
    last_name: from?.last_name ?? '',
    phone_number: from?.phone_number ?? '',
    email: from?.email ?? '',
  };
}

interface Props {
  value: TypedCustomer;
  form: FormState;
  onChange(customer: TypedCustomer): void;
  onFound(customer: CustomerSummary): void;
}

export function CustomerFields({ value, form, onChange, onFound }: Props): ReactNode {
  const { api } = useHost();
  async function find(q: string, signal: AbortSignal): Promise<Finding[]> {
    const { data } = await api.call(
      listCustomers,
      { query: { q, per_page: CUSTOMERS_FOUND } },
      { signal },
    );
    return data.map((customer) => ({
      key: customer.key,
      name: nameOf(customer),
      detail: [customer.phone_number, customer.email, pluralise(customer.orders_count, 'order')]
        .filter(Boolean)
        .join(' · '),
      choose: () => onFound(customer),
    }));
  }
  return (
    <>
      <Finder
        label="Find a customer, or enter a new one below"
        placeholder="A phone, a name or an e-mail address"
        verb="Choose"
        find={find}
      />
      <Fields>
        {Object.entries(FIELDS).map(([key, field]) => (
          <TextField
            key={key}
            {...field}
            {...form.field(`customer.${key}`)}
            value={value[key as keyof TypedCustomer]}
            onChange={({ target }) => onChange({ ...value, [key]: target.value })}
          />
        ))}
      </Fields>
    </>
  );
}
