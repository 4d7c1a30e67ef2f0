import { SUBSCRIPTION_INTERVALS } from '@afiya/contracts/cart-checkout/vocabulary';
import { SelectField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { everyLabel, intervalOf, type Interval } from './plan';

export function IntervalField({
  value,
  onChange,
}: {
  value: number;
  onChange: (months: Interval) => void;
}): ReactNode {
  return (
    <SelectField
      label="How often"
      value={value}
      onChange={({ target }) => onChange(intervalOf(target.value))}
    >
      {SUBSCRIPTION_INTERVALS.map((months) => (
        <option key={months} value={months}>
          {everyLabel(months)}
        </option>
      ))}
    </SelectField>
  );
}
