import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { PageProps } from '@afiya/platform';
import { EmptyState, locale, searchIcon, t, VisuallyHidden } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { BrandTiles } from '../../entities/collection/brand-tiles';
import { SearchForm } from '../../features/search/search-form';
import { PageBody } from '../../shared/layout/page-body';
import { PageHeader } from '../../shared/layout/page-header';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

const lettersOf = (text: string): string =>
  tagSlug(text.replaceAll('&', 'and')).replaceAll('-', '');

export function Page({ data: { meta, brands } }: PageProps<typeof loader>): ReactNode {
  const sent = useSearchParams()[0].get('q') ?? '';
  // What is typed counts until the address itself changes.
  const [typed, setTyped] = useState({ since: sent, text: sent });
  const text = typed.since === sent ? typed.text : sent;
  const found = brands.filter(({ name, slug }) =>
    [name, ...(locale === 'en' ? [] : [slug])].some((each) =>
      lettersOf(each).includes(lettersOf(text)),
    ),
  );

  return (
    <PageBody>
      <MetaTags meta={meta} />
      <div>
        <PageHeader trail={meta.trail} title={meta.title} lead={meta.description}>
          <SearchForm
            action="/shop/brand"
            label={t('Search brands')}
            value={text}
            onChange={({ target }) => setTyped({ since: sent, text: target.value })}
          />
        </PageHeader>
        <VisuallyHidden role="status">
          {t('{count, plural, one {# brand} other {# brands}}', { count: found.length })}
        </VisuallyHidden>
        {found.length > 0 ? (
          <BrandTiles brands={found} />
        ) : (
          <EmptyState
            title={text ? t('No brands found matching your search') : t('No brands found')}
            icon={searchIcon}
          >
            {text && t('Check the spelling, or type only the first few letters.')}
          </EmptyState>
        )}
      </div>
    </PageBody>
  );
}
