import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { controlStyles, Field, splitFieldProps, type FieldProps } from './field';

const Area = styled.textarea(controlStyles, { resize: 'vertical' });

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const [field, control] = splitFieldProps(props);
  return (
    <Field {...field}>{(wiring) => <Area dir="auto" rows={4} {...wiring} {...control} />}</Field>
  );
}
