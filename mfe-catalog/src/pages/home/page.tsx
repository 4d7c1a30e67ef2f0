import { homeSections } from '@afiya/contracts/catalog/slots';
import { Slot, type PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, media, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PromiseList } from '../../entities/checkout-terms/promise-list';
import { BrandTiles } from '../../entities/collection/brand-tiles';
import { CategoryTiles } from '../../entities/collection/category-tiles';
import { CardRow } from '../../entities/product/card-row';
import { CampaignTiles } from '../../features/home/campaign-tiles';
import { Hero } from '../../shared/layout/hero';
import { PageBody } from '../../shared/layout/page-body';
import { Section } from '../../shared/layout/section';
import { MetaTags } from '../../shared/page-meta/meta-tags';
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
          eyebrow={t('Wellness for the Emirates')}
          title={t('Feel well, every day')}
          lead={t(
            'Vitamins, supplements, beauty and organic staples, at your door in Dubai within four hours.',
          )}
          pictures={data.heroPictures}
        >
          <ButtonLink to="/shop" variant="accent" size="lg">
            {t('Shop now')}
          </ButtonLink>
          {offers.length > 0 && <Link to="/shop/sale">{t('See the offers')}</Link>}
        </Hero>
        <Promises promises={data.promises} />
      </Stack>
      {brands.length === 0 && (
        <EmptyState title={t('No products found')}>
          {t('The shelves are being filled. Please come back soon.')}
        </EmptyState>
      )}
      {categories.length > 0 && (
        <Section title={t('Shop by category')} more={[t('All categories'), '/shop/category']}>
          <CategoryTiles categories={categories} />
        </Section>
      )}
      <CardRow {...data.highlights} more={[t('See all'), '/shop?sort=popular']} />
      <Slot slot={homeSections} />
      {campaigns.length > 0 && (
        <Section title={t('Find your routine')}>
          <CampaignTiles campaigns={campaigns} />
        </Section>
      )}
      <CardRow title={t('On offer')} more={[t('All offers'), '/shop/sale']} cards={offers} />
      {brands.length > 0 && (
        <Section title={t('Our brands')} more={[t('All brands'), '/shop/brand']}>
          <BrandTiles brands={brands} />
        </Section>
      )}
    </PageBody>
  );
}
