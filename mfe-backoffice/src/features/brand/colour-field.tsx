import { controlStyles, TextField, type TextFieldProps } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ChangeEvent, ReactNode } from 'react';

export const isColour = (text: string): boolean => /^#[\da-f]{6}$/i.test(text);

/** As people paste one: with or without the #, and of three digits or six. Other text is left as it is. */
export function tidyColour(typed: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase())?.[1];
  if (!digits) return typed;
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

const Root = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) 56px',
  gap: 8,
  '& [type=color]': {
    ...controlStyles,
    blockSize: 48,
    marginBlockStart: 29,
    padding: 4,
    cursor: 'pointer',
  },
});

interface Props extends Pick<TextFieldProps, 'name' | 'error' | 'hint'> {
  label: string;
  value: string;
  /** What the swatch shows, which is a colour even while the text is not. */
  shown: string;
  onChange(value: string): void;
}

export function ColourField({ shown, onChange, ...field }: Props): ReactNode {
  const change = ({ target }: ChangeEvent<HTMLInputElement>) => onChange(target.value);
  return (
    <Root>
      <TextField {...field} spellCheck={false} autoCapitalize="none" onChange={change} />
      <input
        type="color"
        aria-label={`Pick the ${field.label.toLowerCase()}`}
        value={shown}
        onChange={change}
      />
    </Root>
  );
}
