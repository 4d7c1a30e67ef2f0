import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { CardRow } from '../../cards/card-row';
import { Results } from '../../features/listing/results';
import { MetaTags } from '../../page-meta/meta-tags';
import { PageBody } from '../../page-parts/page-body';
import { PageHeader } from '../../page-parts/page-header';
import { SearchForm } from '../../page-parts/search-form';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const { meta, searchText } = data;
  return (
    <PageBody>
      <MetaTags meta={meta} />
      <div>
        <PageHeader trail={meta.trail} title={data.title} lead={data.lead} picture={data.picture}>
          {searchText !== null && (
            <SearchForm
              key={searchText}
              action="/search"
              label="Search products"
              defaultValue={searchText}
            />
          )}
        </PageHeader>
        <Results listing={data} />
      </div>
      <CardRow title="Best sellers" cards={data.alternatives} />
    </PageBody>
  );
}
