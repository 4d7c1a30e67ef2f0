import { hasTags } from '@afiya/contracts/catalog/tags';
import { useSettings, type PageProps } from '@afiya/platform';
import { ButtonLink, color, Eyebrow, fontSize, media, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CHOICES_HASH } from '../../features/consent/choices-hash';
import { ArticleSections } from '../../features/content/article-sections';
import { PageBody } from '../../shared/layout/page-body';
import { PageHeader } from '../../shared/layout/page-header';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

const Columns = styled.div({
  [media.desktop]: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0,720px) 240px',
    justifyContent: 'space-between',
    alignItems: 'start',
    gap: 48,
  },
});

const Contents = styled.nav({
  display: 'none',
  position: 'sticky',
  insetBlockStart: 110,
  gap: 10,
  paddingInlineStart: 20,
  borderInlineStart: `1px solid ${color.line}`,
  fontSize: fontSize.sm,
  '& a:not(:hover)': { textDecoration: 'none' },
  [media.desktop]: { display: 'grid' },
});

export function Page({ data: { meta, article } }: PageProps<typeof loader>): ReactNode {
  const offersChoices = hasTags(useSettings()) && article.path === '/privacy-policy';
  return (
    <PageBody measure="medium">
      <MetaTags meta={meta} />
      <article>
        <PageHeader trail={meta.trail} title={article.title} lead={article.lead}>
          {offersChoices && (
            <ButtonLink to={CHOICES_HASH} variant="secondary" preventScrollReset>
              {t('Change cookie choices')}
            </ButtonLink>
          )}
        </PageHeader>
        <Columns>
          <ArticleSections layout="document" sections={article.sections} />
          <Contents aria-label={t('On this page')}>
            <Eyebrow>{t('On this page')}</Eyebrow>
            {article.sections.map(({ id, heading }) => (
              <a key={id} href={`#${id}`}>
                {heading}
              </a>
            ))}
          </Contents>
        </Columns>
      </article>
    </PageBody>
  );
}
