import type { ProductView } from '@afiya/contracts/backoffice/limits';
import type { PageProps } from '@afiya/platform';
import { ButtonLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ProductList } from '../../features/products/product-list';
import { Screen } from '../../features/screen/screen';
import { STOCK_HISTORY, TRANSLATIONS } from '../../shared/layout/admin-sections';
import { Search, Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

const VIEWS: Record<'' | ProductView, string> = {
  '': 'All',
  live: 'Published',
  draft: 'Drafts',
  low_stock: 'Low stock',
  sale: 'On sale',
  buy_one_get_one: 'Buy 1 Get 1',
};

export function Page({ data: { hasArabic, ...data } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Products"
      actions={
        <>
          {hasArabic && (
            <ButtonLink to={TRANSLATIONS} variant="secondary" size="sm">
              Translations
            </ButtonLink>
          )}
          <ButtonLink to={STOCK_HISTORY} variant="secondary" size="sm">
            Stock history
          </ButtonLink>
          <ButtonLink to="/admin/products/import" variant="secondary" size="sm">
            Import
          </ButtonLink>
          <ButtonLink to="/admin/products/new" size="sm">
            Add product
          </ButtonLink>
        </>
      }
    >
      <Search label="Name, brand or SKU" />
      <Views of={VIEWS} />
      <ProductList {...data} />
    </Screen>
  );
}
