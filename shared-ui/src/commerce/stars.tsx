import { t } from '@afiya/contracts/i18n/translate';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Icon } from '../icons/icon';
import { starIcon } from '../icons/paths';
import { color } from '../tokens/tokens';

const Root = styled.span({
  display: 'inline-flex',
  color: color.saffronInk,
  '& > :not([fill=none])': { fill: color.saffron },
});

/** Drawn over a star, it cuts its second half out of the fill. */
const SECOND_HALF = 'M12 3l2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.1z';

/** A rating out of five, drawn to the nearest half star and read out exactly. */
export function Stars({ value, size = 16 }: { value: number; size?: number }): ReactNode {
  const drawn = Math.round(value * 2) / 2;
  return (
    <Root role="img" aria-label={t('Rated {value} out of 5', { value })}>
      {[1, 2, 3, 4, 5].map((star) => (
        <Icon
          key={star}
          path={star - 0.5 === drawn ? starIcon + SECOND_HALF : starIcon}
          fillRule="evenodd"
          size={size}
          data-mirrored
          strokeWidth={1}
          fill={star - 0.5 <= drawn ? 'currentColor' : 'none'}
        />
      ))}
    </Root>
  );
}
