import type { Schedule } from '@afiya/contracts/backoffice/content-fields';
import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Fields } from '../../shared/forms/form';
import { set, type Part } from './part';

const UAE_OFFSET_MS = 4 * 3_600_000;

const asTyped = (instant: string | null): string =>
  instant ? new Date(Date.parse(instant) + UAE_OFFSET_MS).toISOString().slice(0, 16) : '';

export function ScheduleFields<Value extends Schedule>({ part }: { part: Part<Value> }): ReactNode {
  const moment = (name: keyof Schedule, label: string): ReactNode => (
    <TextField
      label={label}
      type="datetime-local"
      max="9999-12-31T23:59"
      optional
      hint="UAE time"
      {...part.field(name)}
      value={asTyped(part.value[name])}
      onChange={({ target }) => set(part, name, target.value ? `${target.value}:00+04:00` : null)}
    />
  );
  return (
    <Fields>
      {moment('starts_at', 'Show from')}
      {moment('ends_at', 'Show until')}
    </Fields>
  );
}
