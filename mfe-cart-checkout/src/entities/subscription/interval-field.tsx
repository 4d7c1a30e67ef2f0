import { SUBSCRIPTION_INTERVALS } from '@afiya/contracts/cart-checkout/vocabulary';
import { SelectField, t } from '@afiya/shared-ui';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { everyLabel, intervalOf, type Interval } from './subscription-plan';

export function IntervalField({
  value,
  onChange,
}: {
  value: number;
  onChange: (months: Interval) => void;
}): ReactNode {
  const select = useRef<HTMLSelectElement>(null);
  // A choice made before the page's scripts arrived is only in the list itself.
  const adoptEarlyChoice = useEffectEvent(() => {
    const chosen = intervalOf(select.current?.value);
    if (chosen !== value) onChange(chosen);
  });
  useEffect(() => adoptEarlyChoice(), []);

  return (
    <SelectField
      ref={select}
      label={t('How often')}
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
