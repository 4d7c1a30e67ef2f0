import {
  Checkbox,
  RadioGroup,
  SelectField,
  TextField,
  type TextFieldProps,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ChangeEvent, ReactNode } from 'react';
import { Fields } from '../../shared/forms/form';
import type { FormState } from '../../shared/forms/use-form';
import { listIn, type DeliveryTexts } from './delivery-texts';

/** What each part of the delivery form is given. */
export interface Editing {
  texts: DeliveryTexts;
  form: FormState;
  set(changes: DeliveryTexts): void;
}

interface ControlProps {
  editing: Editing;
  name: string;
  label: ReactNode;
}

const wired = ({ texts, form, set }: Editing, name: string) => ({
  value: texts[name] ?? '',
  onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
    set({ [name]: target.value }),
  ...form.field(name),
});

export function TextEntry({ editing, name, ...field }: ControlProps & TextFieldProps): ReactNode {
  return <TextField {...field} {...wired(editing, name)} />;
}

export function ChoiceEntry({
  editing,
  name,
  label,
  choices,
}: ControlProps & { choices: Record<string, string> }): ReactNode {
  return (
    <SelectField label={label} {...wired(editing, name)}>
      {Object.entries(choices).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
}

const TickGrid = styled.div({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(148px,1fr))',
  columnGap: 12,
});

/** Several of a list. */
export function TickEntries({
  editing,
  name,
  label,
  choices,
}: ControlProps & { choices: Record<string, string> }): ReactNode {
  const ticked = listIn(editing.texts[name]);
  const toggled = (value: string) =>
    Object.keys(choices)
      .filter((each) => ticked.includes(each) !== (each === value))
      .join();
  return (
    <RadioGroup legend={label} error={editing.form.field(name).error}>
      <TickGrid>
        {Object.entries(choices).map(([value, text]) => (
          <Checkbox
            key={value}
            label={text}
            name={name}
            value={value}
            checked={ticked.includes(value)}
            onChange={() => editing.set({ [name]: toggled(value) })}
          />
        ))}
      </TickGrid>
    </RadioGroup>
  );
}

export const FREE_WHEN = { never: 'Never', from: 'From an amount', always: 'Always' };

export function FeeEntries({
  editing,
  prefix,
  way,
}: {
  editing: Editing;
  prefix: '' | 'express_';
  way: string;
}): ReactNode {
  return (
    <Fields least={200}>
      <TextEntry
        editing={editing}
        name={`${prefix}delivery_fee`}
        label={`${way} fee`}
        inputMode="decimal"
      />
      <ChoiceEntry
        editing={editing}
        name={`${prefix}free`}
        label={`${way} is free`}
        choices={FREE_WHEN}
      />
      {editing.texts[`${prefix}free`] === 'from' && (
        <TextEntry
          editing={editing}
          name={`${prefix}free_delivery_threshold`}
          label={`${way} is free from`}
          inputMode="decimal"
        />
      )}
    </Fields>
  );
}
