import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CardGrid } from '../../entities/product/card-grid';
import { ProductCard } from '../../entities/product/product-card';
import { ArticleSections } from '../../features/content/article-sections';
import { Breadcrumbs } from '../../shared/layout/breadcrumbs';
import { Hero } from '../../shared/layout/hero';
import { PageBody } from '../../shared/layout/page-body';
import { Section } from '../../shared/layout/section';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

export function Page({
  data: { meta, campaign, article, cards },
}: PageProps<typeof loader>): ReactNode {
  const { name, tag, ground, layout } = campaign;
  const pictures = cards.slice(0, 3).map(({ image }) => image);
  return (
    <PageBody>
      <MetaTags meta={meta} />
      <div>
        <Breadcrumbs trail={meta.trail} />
        <Hero
          eyebrow={name}
          title={article.title}
          lead={article.lead}
          pictures={pictures}
          ground={ground}
        >
          {cards.length > 0 && (
            <ButtonLink to="#selection" variant="accent" size="lg">
              {t('Shop the selection')}
            </ButtonLink>
          )}
        </Hero>
      </div>
      <ArticleSections layout={layout} sections={article.sections} />
      {cards.length > 0 ? (
        <Section id="selection" title={t('The selection')} more={[t('See all'), `/shop/${tag}`]}>
          <CardGrid>
            {cards.map((card) => (
              <ProductCard key={card.offer.product.id} card={card} />
            ))}
          </CardGrid>
        </Section>
      ) : (
        <EmptyState
          title={t('No products found')}
          action={<ButtonLink to="/shop">{t('Shop all products')}</ButtonLink>}
        >
          {t('This selection is still being put together.')}
        </EmptyState>
      )}
      <Text size="sm" tone="muted">
        {t(
          'Food supplements do not replace a varied diet, and do not treat or prevent any illness. Ask your doctor first if you take medicine, or are pregnant or breastfeeding.',
        )}
      </Text>
    </PageBody>
  );
}
