import { homeSections } from '@afiya/contracts/catalog/slots';
import { Slot, type PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, media, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CardRow } from '../../entities/product/card-row';
import { BrandTiles } from '../../entities/collection/brand-tiles';
import { CategoryTiles } from '../../entities/collection/category-tiles';
import { PromiseList } from '../../entities/checkout-terms/promise-list';
import { CampaignTiles } from '../../features/home/campaign-tiles';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import { Hero } from '../../shared/layout/hero';
import { PageBody } from '../../shared/layout/page-body';
import { Section } from '../../shared/layout/section';
import type { loader } from './loader';

const Promises = styled(PromiseList)({
  [media.tablet]: { gridTemplateColumns: '1fr 1fr' },
  [media.desktop]: { gridTemplateColumns: 'repeat(4,1fr)' },
});

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const { categories, brands, campaigns, offers } = data;
  return (
    <PageBody>
      <MetaTags meta={data.meta} />
      <Stack gap={32}>
        <Hero
          eyebrow="Wellness for the Emirates"
          title="Feel well, every day"
          lead="Vitamins, supplements, beauty and organic staples, at your door in Dubai within four hours."
          pictures={data.heroPictures}
        >
          <ButtonLink to="/shop" variant="accent" size="lg">
            Shop now
          </ButtonLink>
          {offers.length > 0 && <Link to="/shop/sale">See the offers</Link>}
        </Hero>
        <Promises promises={data.promises} />
      </Stack>
      {brands.length === 0 && (
        <EmptyState title="No products found">
          The shelves are being filled. Please come back soon.
        </EmptyState>
      )}
      {categories.length > 0 && (
        <Section title="Shop by category" more={['All categories', '/shop/category']}>
          <CategoryTiles categories={categories} />
        </Section>
      )}
      <CardRow {...data.highlights} more={['See all', '/shop?sort=popular']} />
      <Slot slot={homeSections} />
      {campaigns.length > 0 && (
        <Section title="Find your routine">
          <CampaignTiles campaigns={campaigns} />
        </Section>
      )}
      <CardRow title="On offer" more={['All offers', '/shop/sale']} cards={offers} />
      {brands.length > 0 && (
        <Section title="Our brands" more={['All brands', '/shop/brand']}>
          <BrandTiles brands={brands} />
        </Section>
      )}
    </PageBody>
  );
}
