import { TextArea, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { IN_ARABIC } from '../../shared/arabic';
import { Translated } from '../../shared/forms/translated';
import { bind, type Part } from './part';

interface Props<Value> {
  part: Part<Value>;
  /** Its Arabic is under the same name with `_ar`. */
  name: keyof Value & string;
  label: string;
  hint?: string;
  optional?: boolean;
  isLong?: boolean;
}

export function BilingualField<Value>({
  part,
  name,
  label,
  hint,
  optional,
  isLong,
}: Props<Value>): ReactNode {
  const Control = isLong ? TextArea : TextField;
  return (
    <Translated
      arabic={
        <Control
          label={`${label} in Arabic`}
          {...IN_ARABIC}
          {...bind(part, `${name}_ar` as typeof name)}
        />
      }
    >
      <Control label={label} hint={hint} optional={optional} dir="auto" {...bind(part, name)} />
    </Translated>
  );
}
