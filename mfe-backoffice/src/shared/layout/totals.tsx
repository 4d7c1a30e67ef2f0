import { fontSize, formatAed } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.dl({
  display: 'grid',
  gap: 4,
  fontSize: fontSize.sm,
  '& div': { display: 'flex', justifyContent: 'space-between', gap: 12 },
  '& [data-strong]': { fontSize: fontSize.md, fontWeight: 600 },
});

/** An amount of 0 is left out, unless its row has a `weight`. */
export type TotalRow = [label: string, amount: number, weight?: 'always' | 'strong'];

export function Totals({ rows }: { rows: TotalRow[] }): ReactNode {
  return (
    <Root>
      {rows
        .filter(([, amount, weight]) => weight || amount)
        .map(([label, amount, weight]) => (
          <div key={label} data-strong={weight === 'strong' || undefined}>
            <dt>{label}</dt>
            <dd>{formatAed(amount)}</dd>
          </div>
        ))}
    </Root>
  );
}
