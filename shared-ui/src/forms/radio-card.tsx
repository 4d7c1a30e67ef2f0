import styled from '@emotion/styled';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Text } from '../text/text';
import { color, radius, transition } from '../tokens/tokens';

const Root = styled.label({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  gap: '2px 12px',
  padding: '14px 16px',
  border: `1px solid ${color.line}`,
  borderRadius: radius.md,
  background: color.surface,
  cursor: 'pointer',
  transition: `border-color ${transition}`,
  '& input': { inlineSize: 20, blockSize: 20, margin: '2px 0' },
  '&:hover': { borderColor: color.edge },
  '&:has(:checked)': { borderColor: color.green, boxShadow: `0 0 0 1px ${color.green}` },
  '&:has(:disabled)': {
    borderColor: color.line,
    background: color.ground,
    color: color.muted,
    cursor: 'not-allowed',
  },
});

const Hint = styled(Text)({ gridColumn: '2/-1' });

export interface RadioCardProps extends Omit<ComponentProps<'input'>, 'type'> {
  label: ReactNode;
  hint?: ReactNode;
  /** At the end of the first line, such as a price. */
  aside?: ReactNode;
}

/** One choice of a `RadioGroup`. */
export function RadioCard({ label, hint, aside, className, ...input }: RadioCardProps): ReactNode {
  const id = useId();
  return (
    <Root className={className}>
      <input
        type="radio"
        aria-labelledby={`${id}-label`}
        aria-describedby={hint ? `${id}-aside ${id}-hint` : `${id}-aside`}
        {...input}
      />
      <Text as="span" id={`${id}-label`} strong>
        {label}
      </Text>
      <span id={`${id}-aside`}>{aside}</span>
      {hint && (
        <Hint as="span" id={`${id}-hint`} size="sm" tone="muted">
          {hint}
        </Hint>
      )}
    </Root>
  );
}
