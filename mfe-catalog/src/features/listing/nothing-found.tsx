import { ButtonLink, EmptyState, searchIcon, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { CategoryChips } from '../../entities/collection/category-chips';
import type { Listing } from './listing';
import { FailureNotice } from './listing-failure';

const Categories = styled(CategoryChips)({ justifyContent: 'center' });

export function NothingFound({
  listing: { controls, searchText },
}: {
  listing: Listing;
}): ReactNode {
  const title = searchText ? t('No results found') : t('No products found');
  if (controls.applied.length > 0) {
    return (
      <EmptyState
        title={title}
        action={<ButtonLink to={controls.clearAll}>{t('Clear all filters')}</ButtonLink>}
      >
        {t('Nothing matches all of these filters together.')}
      </EmptyState>
    );
  }
  return (
    <>
      <FailureNotice />
      <EmptyState title={title} icon={searchText ? searchIcon : undefined} action={<Categories />}>
        {searchText
          ? t('Try fewer words, an ingredient or a brand, or browse a category.')
          : t('There is nothing here just now.')}
      </EmptyState>
    </>
  );
}
