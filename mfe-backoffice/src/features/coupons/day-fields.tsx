import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Fields } from '../../shared/forms/form';
import type { FormState } from '../../shared/forms/use-form';

type Days = Record<'starts_on' | 'ends_on', string | null>;

export const daysOf = (values: Record<string, string>): Days => ({
  starts_on: values.starts_on || null,
  ends_on: values.ends_on || null,
});

export function DayFields({ form, saved }: { form: FormState; saved?: Days }): ReactNode {
  return (
    <Fields least={150}>
      <TextField
        label="First day"
        optional
        type="date"
        defaultValue={saved?.starts_on ?? ''}
        onChange={() => form.clear('ends_on')}
        {...form.field('starts_on')}
      />
      <TextField
        label="Last day"
        optional
        type="date"
        defaultValue={saved?.ends_on ?? ''}
        {...form.field('ends_on')}
      />
    </Fields>
  );
}
