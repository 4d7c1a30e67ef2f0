import { gutter, media } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ComponentProps, ReactNode } from 'react';
import { plainList } from '../../shared/layout/plain-list';
import { Section } from '../../shared/layout/section';
import type { Card } from './card-data';
import { ProductCard } from './product-card';

const Track = styled.ul(plainList, {
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'clamp(160px,44%,240px)',
  gap: 12,
  marginInline: `calc(-1 * ${gutter})`,
  padding: `0 ${gutter} 8px`,
  overflowX: 'auto',
  scrollPaddingInline: gutter,
  scrollSnapType: 'x proximity',
  scrollbarWidth: 'thin',
  '& > li': { scrollSnapAlign: 'start' },
  [media.desktop]: {
    gridAutoFlow: 'row',
    gridTemplateColumns: 'repeat(4,minmax(0,1fr))',
    gap: '40px 24px',
  },
});

/** A titled row that scrolls sideways on a phone. Without cards it is left out. */
export function CardRow({
  cards,
  ...section
}: { cards: Card[] } & Omit<ComponentProps<typeof Section>, 'children'>): ReactNode {
  if (cards.length === 0) return null;
  return (
    <Section {...section}>
      <Track>
        {cards.map((card) => (
          <ProductCard key={card.offer.product.id} card={card} />
        ))}
      </Track>
    </Section>
  );
}
