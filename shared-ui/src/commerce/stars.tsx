import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { starIcon } from '../icons/paths';
import { color } from '../tokens/tokens';

const Root = styled.span({ display: 'inline-flex', color: color.saffronInk });

/** A rating out of five, drawn to the nearest star and read out exactly. */
export function Stars({ value, size = 16 }: { value: number; size?: number }): ReactNode {
  return (
    <Root role="img" aria-label={`Rated ${value} out of 5`}>
      {[1, 2, 3, 4, 5].map((star) => (
        <Icon
          key={star}
          path={starIcon}
          size={size}
          strokeWidth={1}
          fill={star <= Math.round(value) ? color.saffron : 'none'}
        />
      ))}
    </Root>
  );
}
