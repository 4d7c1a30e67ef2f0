import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CategoryTiles } from '../../entities/collection/category-tiles';
import { PageBody } from '../../shared/layout/page-body';
import { PageHeader } from '../../shared/layout/page-header';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

export function Page({ data: { meta, categories } }: PageProps<typeof loader>): ReactNode {
  return (
    <PageBody>
      <MetaTags meta={meta} />
      <div>
        <PageHeader trail={meta.trail} title={meta.title} lead={meta.description} />
        {categories.length > 0 ? (
          <CategoryTiles categories={categories} />
        ) : (
          <EmptyState
            title={t('No categories found')}
            action={<ButtonLink to="/shop">{t('Shop all products')}</ButtonLink>}
          />
        )}
      </div>
    </PageBody>
  );
}
