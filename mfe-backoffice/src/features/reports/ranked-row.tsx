import { color } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';
import { unbroken } from './comparison';

const Root = styled.li({
  display: 'grid',
  gap: 6,
  '& p': {
    display: 'flex',
    justifyContent: 'space-between',
    gap: '0 16px',
    overflowWrap: 'anywhere',
  },
  '& p:last-of-type': { flexWrap: 'wrap' },
  '& b': { flex: 'none', fontWeight: 500 },
  '& bdi + bdi': { display: 'inline-block' },
  '& svg': { inlineSize: '100%', blockSize: 13, fill: color.green },
  '& rect + rect': { fill: color.edge },
  '& rect[data-alarming]': { fill: color.danger },
});

interface Props {
  name: ReactNode;
  detail: string;
  value: string;
  /** Of the full width, for this period and the one before. */
  shares: [number, number];
  isAlarming: boolean;
  facts: string[];
  comparison: string;
}

const widthOf = (share: number) => `${Math.ceil(Math.min(1, Math.abs(share) || 0) * 100)}%`;

/** A row of a bar chart that lies on its side. Its words say all that its bars do. */
export function RankedRow({
  name,
  detail,
  value,
  shares,
  isAlarming,
  facts,
  comparison,
}: Props): ReactNode {
  return (
    <Root>
      <p>
        <span>
          <bdi>{name}</bdi> {detail && <MutedText as="bdi">{detail}</MutedText>}
        </span>{' '}
        <b>{value}</b>
      </p>
      <svg aria-hidden>
        <rect
          width={widthOf(shares[0])}
          height={8}
          rx={4}
          data-alarming={isAlarming || undefined}
        />
        <rect width={widthOf(shares[1])} height={2} y={11} />
      </svg>
      <p>
        <MutedText>{facts.map(unbroken).join(' · ')}</MutedText> <MutedText>{comparison}</MutedText>
      </p>
    </Root>
  );
}
