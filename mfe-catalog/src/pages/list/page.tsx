import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { CardRow } from '../../cards/card-row';
import { FailureContext } from '../../features/listing/failure';
import { Results } from '../../features/listing/results';
import { MetaTags } from '../../page-meta/meta-tags';
import { PageBody } from '../../page-parts/page-body';
import { PageHeader } from '../../page-parts/page-header';
import { SearchForm } from '../../page-parts/search-form';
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
          <Results listing={listing} />
        </FailureContext>
      </div>
      {alternatives && <CardRow {...alternatives} />}
    </PageBody>
  );
}
