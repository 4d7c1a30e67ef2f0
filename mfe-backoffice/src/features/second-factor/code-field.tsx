import { Button, Row, TextField, type TextFieldProps } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';

/** Its words line up with the field above. */
const Switch = styled(Button)({ margin: -8, paddingInline: 8 });

type Props = Omit<TextFieldProps, 'label'> & { takesRecovery?: boolean };

/** The API takes either kind in the one field. The switch is for a phone's keyboard. */
export function CodeField({ takesRecovery = true, ...field }: Props): ReactNode {
  const [isRecovery, setRecovery] = useState(false);
  return (
    <>
      <TextField
        label={isRecovery ? 'Recovery code' : 'Code from your app'}
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={40}
        data-autofocus
        {...field}
      />
      {takesRecovery && (
        <Row>
          <Switch
            variant="quiet"
            size="sm"

            onClick={() => setRecovery(!isRecovery)}
          >
            {isRecovery ? 'Use the app instead' : 'Use a recovery code'}
          </Switch>
        </Row>
      )}
    </>
  );
}
