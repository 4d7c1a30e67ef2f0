import { t, TextField, type TextFieldProps } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

export function EmailField(props: Partial<TextFieldProps>): ReactNode {
  return (
    <TextField
      label={t('Email')}
      type="email"
      dir="ltr"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}
