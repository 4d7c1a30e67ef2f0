import { listCouriers } from '@afiya/contracts/backoffice/couriers';
import { useHost } from '@afiya/platform';
import { TextField, withStorage } from '@afiya/shared-ui';
import { useId, useState, type ReactNode } from 'react';
import { useQuote } from '../../shared/use-quote';

const LAST_USED = 'afiya:backoffice:courier';

export const rememberCourier = (name: string): void =>
  void withStorage(() => localStorage.setItem(LAST_USED, name));

interface Props {
  name: string;
  error?: string;
  /** Without it, the field starts with the courier that this browser last used. */
  defaultValue?: string;
}

/** Suggests the shop's couriers, and takes any other name. */
export function CourierField({ defaultValue, ...field }: Props): ReactNode {
  const { api } = useHost();
  const id = useId();
  const { answer } = useQuote('all', (_, signal) => api.call(listCouriers, {}, { signal }));
  const [first] = useState(
    () => defaultValue ?? withStorage(() => localStorage.getItem(LAST_USED)) ?? '',
  );
  return (
    <>
      <TextField
        label="Courier (optional)"
        list={id}
        maxLength={80}
        defaultValue={first}
        {...field}
      />
      <datalist id={id}>
        {answer?.data.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
