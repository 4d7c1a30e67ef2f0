import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { Field, splitFieldProps, type FieldProps } from './field';

const Line = styled.div({
  display: 'flex',
  gap: 10,
  '& input': { flex: 'none', inlineSize: 20, blockSize: 20, margin: '2px 0' },
  '& label': { flex: 1, cursor: 'pointer' },
});

export type CheckboxProps = Omit<FieldProps, 'optional'> & Omit<ComponentProps<'input'>, 'type'>;

export function Checkbox(props: CheckboxProps): ReactNode {
  const [field, control] = splitFieldProps(props);
  return (
    <Field {...field} label={null}>
      {(wiring) => (
        <Line>
          <input type="checkbox" {...wiring} {...control} />
          <label htmlFor={wiring.id}>{field.label}</label>
        </Line>
      )}
    </Field>
  );
}
