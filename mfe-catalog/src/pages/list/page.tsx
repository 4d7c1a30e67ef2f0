import type { PageProps } from '@afiya/platform';
import { Bdi, Row, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CardRow } from '../../entities/product/card-row';
import { FailureContext } from '../../features/listing/listing-failure';
import { ListingResults } from '../../features/listing/listing-results';
import { SearchForm } from '../../features/search/search-form';
import { Chip } from '../../shared/layout/chip';
import { PageBody } from '../../shared/layout/page-body';
import { PageHeader } from '../../shared/layout/page-header';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import type { loader } from './loader';

const Children = styled(Row)({ marginBlock: '-8px 24px' });

export function Page({ data: { listing, failure } }: PageProps<typeof loader>): ReactNode {
  const { meta, searchText, title, lead, picture, alternatives, children } = listing;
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
        {!!children?.length && (
          <Children as="nav" gap={8} aria-label={t('Categories in {name}', { name: title })}>
            {children.map(({ name, path }) => (
              <Chip key={path} to={path}>
                <Bdi>{name}</Bdi>
              </Chip>
            ))}
          </Children>
        )}
        <FailureContext value={failure}>
          <ListingResults listing={listing} />
        </FailureContext>
      </div>
      {alternatives && <CardRow {...alternatives} />}
    </PageBody>
  );
}
