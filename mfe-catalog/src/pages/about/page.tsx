import type { PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BrandTiles } from '../../entities/collection/brand-tiles';
import { ArticleSections } from '../../features/content/article-sections';
import { Breadcrumbs } from '../../shared/layout/breadcrumbs';
import { Hero } from '../../shared/layout/hero';
import { PageBody } from '../../shared/layout/page-body';
import { Section } from '../../shared/layout/section';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

export function Page({
  data: { meta, article, brands, pictures },
}: PageProps<typeof loader>): ReactNode {
  return (
    <PageBody>
      <MetaTags meta={meta} />
      <div>
        <Breadcrumbs trail={meta.trail} />
        <Hero
          eyebrow={t('About us')}
          title={article.title}
          lead={article.lead}
          pictures={pictures}
        />
      </div>
      <ArticleSections layout="panels" sections={article.sections} />
      {brands.length > 0 && (
        <Section title={t('Brands we stock')} more={[t('All brands'), '/shop/brand']}>
          <BrandTiles brands={brands} />
        </Section>
      )}
    </PageBody>
  );
}
