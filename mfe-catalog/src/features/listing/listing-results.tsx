import { listViewed } from '@afiya/contracts/catalog/events';
import { useHost } from '@afiya/platform';
import { media, SkipLink, Stack, t, VisuallyHidden } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, useRef, type ReactNode } from 'react';
import { CardGrid } from '../../entities/product/card-grid';
import { ProductCard } from '../../entities/product/product-card';
import { FilterForm } from './filter-form';
import { shownListing, type Listing } from './listing';
import { ListingToolbar } from './listing-toolbar';
import { NothingFound } from './nothing-found';
import { Pager } from './pager';

const FIRST_ROW = 4;

const Columns = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    columnGap: 48,
    [media.desktop]: { gridTemplateColumns: '240px minmax(0,1fr)' },
  }),
);

/** On a phone it shows only as the target of the Filter link, which scripts turn into a drawer. */
const Sidebar = styled.section({
  display: 'none',
  '&:target': { display: 'block' },
  [media.desktop]: { display: 'block' },
});

export function ListingResults({ listing }: { listing: Listing }): ReactNode {
  const { cards, controls, total } = listing;
  const { store, bus } = useHost();
  const grid = useRef<HTMLUListElement>(null);
  const appendedAddress = useRef('');

  useEffect(() => {
    const { title, searchText, cards, latestFrom } = listing;
    store.write(shownListing, listing);
    bus.emit(listViewed, {
      list_name: title,
      search_term: searchText ?? '',
      items: cards.slice(latestFrom).map(({ offer: { product, variant_id }, price }) => ({
        product_id: product.id,
        product_name: product.name,
        brand_name: product.brand_name,
        variant_id,
        shelf_price: price,
        zero_rated: product.zero_rated,
      })),
    });
    // The keyboard carries on from the first new card, not from below them all.
    if (appendedAddress.current === listing.address)
      grid.current?.children[latestFrom]?.querySelector('a')?.focus({ preventScroll: true });
  }, [listing, store, bus]);

  if (total === 0 && controls.applied.length === 0) return <NothingFound listing={listing} />;
  return (
    <Columns>
      <Sidebar id="filters" aria-label={t('Filters')}>
        <SkipLink href="#products">{t('Skip to products')}</SkipLink>
        <FilterForm controls={controls} />
      </Sidebar>
      <Stack id="products" tabIndex={-1} data-skip-target>
        <VisuallyHidden as="h2">{t('Products')}</VisuallyHidden>
        <ListingToolbar total={total} controls={controls} />
        {total === 0 ? (
          <NothingFound listing={listing} />
        ) : (
          <CardGrid ref={grid} aria-label={t('Products')}>
            {cards.map((card, place) => (
              <ProductCard key={card.offer.product.id} card={card} priority={place < FIRST_ROW} />
            ))}
          </CardGrid>
        )}
        <Pager listing={listing} onAppend={(address) => (appendedAddress.current = address)} />
      </Stack>
    </Columns>
  );
}
