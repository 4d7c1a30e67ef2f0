import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { controlStyles, Field, splitFieldProps, type FieldProps } from './field';

const Input = styled.input(controlStyles);

export type TextFieldProps = FieldProps & ComponentProps<'input'>;

export function TextField(props: TextFieldProps): ReactNode {
  const [field, control] = splitFieldProps(props);
  return <Field {...field}>{(wiring) => <Input dir="auto" {...wiring} {...control} />}</Field>;
}
