import { color, fontSize, Icon, starIcon, t, Text, visuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

// Real radio buttons, unseen over their stars. A star is lit when it, or one after it, is chosen.
const Root = styled.fieldset({
  display: 'flex',
  flexWrap: 'wrap',
  margin: '0 -6px',
  padding: 0,
  border: 0,
  '& legend': visuallyHidden,
  '& label': {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    inlineSize: 44,
    blockSize: 44,
    borderRadius: '50%',
    color: color.saffronInk,
  },
  '& input': {
    position: 'absolute',
    inset: 0,
    inlineSize: '100%',
    blockSize: '100%',
    margin: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  '& label:is(:has(:checked), :has(~ label :checked)) svg': { fill: color.saffron },
  '& label:has(:focus-visible)': { outline: `2px solid ${color.green}` },
  '& p': { flexBasis: '100%', paddingInline: 6, fontSize: fontSize.sm },
});

interface Props {
  name: string;
  error?: string;
  defaultValue?: number;
}

export function StarInput({ name, error, defaultValue }: Props): ReactNode {
  return (
    <Root>
      <legend>{t('Your rating')}</legend>
      {[1, 2, 3, 4, 5].map((stars) => (
        <label key={stars}>
          <input
            type="radio"
            name={name}
            value={stars}
            defaultChecked={stars === defaultValue}
            aria-label={t('{count, plural, one {# star} other {# stars}}', { count: stars })}
          />
          <Icon path={starIcon} size={30} strokeWidth={1.1} />
        </label>
      ))}
      {error && (
        <Text tone="danger" role="alert">
          {error}
        </Text>
      )}
    </Root>
  );
}
