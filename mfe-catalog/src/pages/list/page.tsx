import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { CardRow } from '../../entities/product/card-row';
import { FailureContext } from '../../features/listing/listing-failure';
import { ListingResults } from '../../features/listing/listing-results';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import { PageBody } from '../../shared/layout/page-body';
import { PageHeader } from '../../shared/layout/page-header';
import { SearchForm } from '../../features/search/search-form';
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
              label="Search products"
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
