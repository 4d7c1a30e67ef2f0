import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { useHasArabic } from '../../shared/arabic';
import { WIDE } from '../../shared/layout/panel';

const Pair = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignItems: 'start',
  gap: '10px 14px',
  [WIDE]: { gridTemplateColumns: 'repeat(2,minmax(0,1fr))' },
});

/** A field, and in a shop that has Arabic its translation: beside it, or under it on a phone. */
export function Translated({
  children,
  arabic,
}: {
  children: ReactNode;
  arabic: ReactNode;
}): ReactNode {
  if (!useHasArabic()) return children;
  return (
    <Pair>
      {children}
      {arabic}
    </Pair>
  );
}
