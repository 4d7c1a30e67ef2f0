import { ButtonLink, EmptyState, searchIcon } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CategoryChips } from '../../entities/collection/category-chips';
import { FailureNotice } from './listing-failure';
import type { Listing } from './listing';

const Categories = styled(CategoryChips)({ justifyContent: 'center' });

export function NothingFound({
  listing: { controls, searchText },
}: {
  listing: Listing;
}): ReactNode {
  const title = searchText ? 'No results found' : 'No products found';
  if (controls.applied.length > 0) {
    return (
      <EmptyState
        title={title}
        action={<ButtonLink to={controls.clearAll}>Clear all filters</ButtonLink>}
      >
        Nothing matches all of these filters together.
      </EmptyState>
    );
  }
  return (
    <>
      <FailureNotice />
      <EmptyState title={title} icon={searchText ? searchIcon : undefined} action={<Categories />}>
        {searchText
          ? 'Try fewer words, an ingredient or a brand, or browse a category.'
          : 'There is nothing here just now.'}
      </EmptyState>
    </>
  );
}
