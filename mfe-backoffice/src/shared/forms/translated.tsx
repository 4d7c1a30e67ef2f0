import styled from '@emotion/styled';
import { createContext, use, type ReactNode } from 'react';
import { WIDE } from '../layout/panel';

export const HasArabic = createContext(false);

const Pair = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignItems: 'start',
  gap: 10,
  '& textarea': { fieldSizing: 'content', minBlockSize: 72, maxBlockSize: 320 },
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
  if (!use(HasArabic)) return children;
  return (
    <Pair>
      {children}
      {arabic}
    </Pair>
  );
}
