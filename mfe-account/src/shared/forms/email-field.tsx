import { TextField, type TextFieldProps } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

export function EmailField(props: Partial<TextFieldProps>): ReactNode {
  return (
    <TextField
      label="Email"
      type="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
