import { t } from '@afiya/contracts/i18n/translate';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { formatAed } from '../format/format-aed';
import { VisuallyHidden } from '../layout/visually-hidden';
import { color } from '../tokens/tokens';

const Root = styled.span(
  css({
    position: 'relative',
    display: 'inline-flex',
    flexWrap: 'wrap',
    alignItems: 'baseline',
    columnGap: '.5em',
    fontWeight: 500,
    whiteSpace: 'nowrap',
    '&:has(s)': { color: color.danger },
    '& s': { color: color.muted, fontSize: '.82em', fontWeight: 350 },
  }),
);

export interface PriceProps {
  /** Dirhams, as the shopper pays them. */
  amount: number;
  /** Struck through beside the amount, when it is higher. */
  former?: number | null;
  className?: string;
}

/** Takes its size from the text around it. */
export function Price({ amount, former, className }: PriceProps): ReactNode {
  return (
    <Root className={className}>
      <span>{formatAed(amount)}</span>
      {!!former && former > amount && (
        <>
          <VisuallyHidden>{t(', was')} </VisuallyHidden>
          <s>{formatAed(former)}</s>
        </>
      )}
    </Root>
  );
}
