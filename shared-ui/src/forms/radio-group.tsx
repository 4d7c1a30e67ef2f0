import styled from '@emotion/styled';
import { useId, type ReactNode } from 'react';
import { visuallyHidden } from '../layout/visually-hidden';
import { Text } from '../text/text';
import { fontSize } from '../tokens/tokens';

const Root = styled.fieldset<{ hideLegend?: boolean }>(({ hideLegend }) => ({
  display: 'grid',
  gap: 10,
  '& > legend': hideLegend
    ? visuallyHidden
    : { marginBlockEnd: 8, fontSize: fontSize.sm, fontWeight: 500 },
}));

export interface RadioGroupProps {
  legend: ReactNode;
  /** For a group under a heading that already says the same. */
  hideLegend?: boolean;
  error?: string;
  children: ReactNode;
  className?: string;
}

export function RadioGroup({ legend, error, children, ...props }: RadioGroupProps): ReactNode {
  const errorId = useId();
  return (
    <Root aria-describedby={error ? errorId : undefined} {...props}>
      <legend>{legend}</legend>
      {children}
      {error && (
        <Text id={errorId} role="alert" size="sm" tone="danger">
          {error}
        </Text>
      )}
    </Root>
  );
}
