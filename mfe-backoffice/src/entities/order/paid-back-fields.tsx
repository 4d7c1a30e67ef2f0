import type { PaidBack } from '@afiya/contracts/backoffice/orders';
import { SelectField, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Fields } from '../../shared/forms/form';
import type { FormState } from '../../shared/forms/use-form';

export function readPaidBack({
  paid_back: by,
  paid_back_note: note,
}: Record<string, string>): PaidBack | undefined {
  return by ? { by: by as PaidBack['by'], note } : undefined;
}

/** For money that came in cash, and so has no provider to go back through. */
export function PaidBackFields({ form }: { form: FormState }): ReactNode {
  return (
    <Fields least={180}>
      <SelectField label="You pay the cash part back" {...form.field('paid_back')}>
        <option value="cash">In cash</option>
        <option value="bank_transfer">By bank transfer</option>
        <option value="other">Another way</option>
      </SelectField>
      <TextField label="Its reference (optional)" maxLength={200} name="paid_back_note" />
    </Fields>
  );
}
