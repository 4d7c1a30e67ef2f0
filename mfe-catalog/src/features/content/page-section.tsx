import { goalPath } from '@afiya/contracts/catalog/paths';
import { homeSections } from '@afiya/contracts/catalog/slots';
import { Slot } from '@afiya/platform';
import { media } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PromiseList } from '../../entities/checkout-terms/promise-list';
import { BrandTiles } from '../../entities/collection/brand-tiles';
import { CategoryTiles } from '../../entities/collection/category-tiles';
import { CardGrid } from '../../entities/product/card-grid';
import { CardRow } from '../../entities/product/card-row';
import { ProductCard } from '../../entities/product/product-card';
import { Section } from '../../shared/layout/section';
import { CampaignTiles } from './campaign-tiles';
import type { FilledSection } from './fill-sections';
import { Hero } from './hero';
import { PictureWithText } from './picture-with-text';
import { TextParts } from './text-parts';

const Promises = styled(PromiseList)({
  // They belong to what stands above them.
  marginBlockStart: 'calc(32px - clamp(48px,7vw,88px))',
  [media.tablet]: { gridTemplateColumns: '1fr 1fr' },
  [media.desktop]: { gridTemplateColumns: 'repeat(auto-fit,minmax(200px,1fr))' },
});

/** A section with nothing to show, or of a kind that a later API adds, is left out. */
export function PageSection({ section }: { section: FilledSection }): ReactNode {
  const { type, look, title, more, parts, links, cards = [], collections = [] } = section;
  const titled = (items: unknown[], content: ReactNode): ReactNode =>
    items.length > 0 && (
      <Section title={title} more={more}>
        {content}
      </Section>
    );

  switch (type) {
    case 'hero':
      return <Hero section={section} />;
    case 'picture_text':
      return <PictureWithText section={section} />;
    case 'products':
      if (look === 'row') return <CardRow title={title} more={more} cards={cards} />;
      return titled(
        cards,
        <CardGrid>
          {cards.map((card) => (
            <ProductCard key={card.offer.product.id} card={card} />
          ))}
        </CardGrid>,
      );
    case 'categories':
      return titled(collections, <CategoryTiles categories={collections} />);
    case 'brands':
      return titled(collections, <BrandTiles brands={collections} />);
    case 'goals':
      return titled(collections, <BrandTiles brands={collections} pathOf={goalPath} />);
    case 'campaigns':
      return titled(links, <CampaignTiles section={section} />);
    case 'promises':
      return <Promises promises={section.promises ?? []} />;
    case 'text': {
      const text = <TextParts look={look} parts={parts} />;
      return title ? titled(parts, text) : parts.length > 0 && text;
    }
    case 'fills':
      return <Slot slot={homeSections} />;
    default:
      return null;
  }
}
