import type { ShownPage } from '@afiya/contracts/catalog/pages';
import { hasTags } from '@afiya/contracts/catalog/tags';
import { useSettings } from '@afiya/platform';
import { Bdi, ButtonLink, color, Eyebrow, fontSize, media, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CHOICES_HASH } from '../../shared/choices-hash';
import { PageHeader } from '../../shared/layout/page-header';
import type { Crumb } from '../../shared/page-meta/page-meta';
import { TextParts } from './text-parts';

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

interface Props {
  page: Pick<ShownPage, 'slug' | 'title' | 'lead' | 'parts'>;
  trail: Crumb[];
}

/** A page's title and running text, with its headings beside it once there are a few. */
export function PageText({ page: { slug, title, lead, parts }, trail }: Props): ReactNode {
  const offersChoices = hasTags(useSettings()) && slug === 'privacy-policy';
  const headed = parts.filter(({ heading }) => heading);
  return (
    <article>
      <PageHeader trail={trail} title={title} lead={lead}>
        {offersChoices && (
          <ButtonLink to={CHOICES_HASH} variant="secondary" preventScrollReset>
            {t('Change cookie choices')}
          </ButtonLink>
        )}
      </PageHeader>
      <Columns>
        <TextParts look="plain" parts={parts} />
        {headed.length > 2 && (
          <Contents aria-label={t('On this page')}>
            <Eyebrow>{t('On this page')}</Eyebrow>
            {headed.map(({ id, heading }) => (
              <a key={id} href={`#${id}`}>
                <Bdi>{heading}</Bdi>
              </a>
            ))}
          </Contents>
        )}
      </Columns>
    </article>
  );
}
