import { t } from '@afiya/contracts/i18n/translate';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../actions/icon-button';
import { eyeIcon, eyeOffIcon } from '../icons/paths';
import { controlStyles, Field, splitFieldProps } from './field';
import type { TextFieldProps } from './text-field';

const Box = styled.div({
  position: 'relative',
  '& input': { ...controlStyles, paddingInlineEnd: 48 },
  '& button': { position: 'absolute', insetBlockStart: 2, insetInlineEnd: 2 },
});

export function PasswordField(props: Omit<TextFieldProps, 'type'>): ReactNode {
  const [field, control] = splitFieldProps(props);
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(wiring) => (
        <Box>
          <input
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            {...wiring}
            {...control}
          />
          <IconButton
            label={shown ? t('Hide password') : t('Show password')}
            icon={shown ? eyeOffIcon : eyeIcon}
            onClick={() => setShown(!shown)}
          />
        </Box>
      )}
    </Field>
  );
}
