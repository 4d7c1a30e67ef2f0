import type { PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CardRow } from '../../entities/product/card-row';
import { FailureContext } from '../../features/listing/listing-failure';
import { ListingResults } from '../../features/listing/listing-results';
import { SearchForm } from '../../features/search/search-form';
import { PageBody } from '../../shared/layout/page-body';
import { PageHeader } from '../../shared/layout/page-header';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

export function Page({ data: { listing, failure } }: PageProps<typeof loader>): ReactNode {
  const { meta, searchText, title, lead, picture, alternatives } = listing;
  return (
    <PageBody>
      <MetaTags meta={meta} />
      <div>
        <PageHeader trail={meta.trail} title={title} lead={lead} picture={picture}>
          {searchText !== null && (
            <SearchForm
              key={searchText}
              action="/search"
              label={t('Search products')}
              defaultValue={searchText}
            />
          )}
        </PageHeader>
        <FailureContext value={failure}>
          <ListingResults listing={listing} />
        </FailureContext>
      </div>
      {alternatives && <CardRow {...alternatives} />}
    </PageBody>
  );
}
