import { HOME_SLUG } from '@afiya/contracts/catalog/page-paths';
import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, t, VisuallyHidden } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { DraftNotice } from '../../features/content/draft-notice';
import { Hero } from '../../features/content/hero';
import { PageSection } from '../../features/content/page-section';
import { PageText } from '../../features/content/page-text';
import { TextParts } from '../../features/content/text-parts';
import { Breadcrumbs } from '../../shared/layout/breadcrumbs';
import { PageBody } from '../../shared/layout/page-body';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

export function Page({ data: { meta, page, sections } }: PageProps<typeof loader>): ReactNode {
  const isHome = page.slug === HOME_SLUG;
  const [first, ...others] = sections;
  const opensWithHero = first?.type === 'hero';
  const hasText = page.parts.length > 0;
  const rows = sections.filter(({ cards }) => cards);
  const isBare = rows.length > 0 && rows.every(({ cards }) => !cards?.length);

  return (
    <PageBody measure={sections.length === 0 ? 'medium' : undefined}>
      <MetaTags meta={meta} />
      <div>
        {page.is_draft && <DraftNotice />}
        {opensWithHero ? (
          <>
            {!isHome && <Breadcrumbs trail={meta.trail} />}
            <Hero section={first} isFirst />
          </>
        ) : isHome ? (
          <VisuallyHidden as="h1">{meta.title}</VisuallyHidden>
        ) : (
          <PageText page={page} trail={meta.trail} />
        )}
      </div>
      {hasText && (opensWithHero || isHome) && <TextParts look="plain" parts={page.parts} />}
      {(opensWithHero ? others : sections).map((section) => (
        <PageSection key={section.id} section={section} />
      ))}
      {isBare && (
        <EmptyState
          title={t('No products found')}
          action={!isHome && <ButtonLink to="/shop">{t('Shop all products')}</ButtonLink>}
        >
          {t('The shelves are being filled. Please come back soon.')}
        </EmptyState>
      )}
    </PageBody>
  );
}
