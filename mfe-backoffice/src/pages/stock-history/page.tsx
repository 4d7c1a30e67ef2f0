import type { StockSource } from '@afiya/contracts/backoffice/stock-causes';
import type { PageProps } from '@afiya/platform';
import { boxIcon, ButtonLink, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { StockButton } from '../../entities/stock/stock-button';
import { Screen } from '../../features/screen/screen';
import { MovementRow } from '../../features/stock-history/movement-row';
import { editPath, STOCK_HISTORY } from '../../shared/layout/admin-sections';
import { List } from '../../shared/lists/list';
import { Chips, Search, Views } from '../../shared/lists/list-filters';
import { useListUrl } from '../../shared/lists/use-list-url';
import type { loader } from './loader';

const VIEWS: Record<'' | StockSource, string> = {
  '': 'All causes',
  orders: 'Orders',
  by_hand: 'By hand',
  imports: 'Imports and opening stock',
  dates: 'Dates and recalls',
};

export function Page({ data: { data, meta, product } }: PageProps<typeof loader>): ReactNode {
  const url = useListUrl();
  const chosen = url.get('variant');
  const isNarrowed = Boolean(chosen || url.get('product') || url.get('batch'));
  const variant = product?.variants.find(({ id }) => `${id}` === chosen);
  return (
    <Screen
      title="Stock history"
      back={
        product
          ? { to: editPath(product.id), label: 'The product' }
          : { to: '/admin/products', label: 'Products' }
      }
      lead={
        product ? (
          <bdi>{[product.name, variant?.value].filter(Boolean).join(', ')}</bdi>
        ) : (
          'Every change to a counted stock, with its cause and who made it'
        )
      }
      actions={
        isNarrowed && (
          <>
            <ButtonLink to={STOCK_HISTORY} variant="secondary" size="sm">
              All products
            </ButtonLink>
            {product && (
              <StockButton
                productId={variant ? undefined : product.id}
                name={product.name}
                variants={variant ? [variant] : product.variants}
              />
            )}
          </>
        )
      }
    >
      <Search
        label={
          isNarrowed ? 'Batch, order, person or note' : 'Product, SKU, batch, order, person or note'
        }
      />
      {product && product.variants.length > 1 && (
        <Chips aria-label="Variant">
          {[{ id: '', value: 'All variants' }, ...product.variants].map(({ id, value }) => (
            <Link
              key={id}
              to={url.with({ product: `${product.id}`, variant: `${id}` })}
              aria-current={`${id}` === chosen || undefined}
              preventScrollReset
            >
              <bdi>{value}</bdi>
            </Link>
          ))}
        </Chips>
      )}
      <Views of={VIEWS} />
      <List
        meta={meta}
        noun="movement"
        empty={
          <EmptyState title="No movements yet" icon={boxIcon}>
            Once a stock is counted, each sale, arrival and count will show here.
          </EmptyState>
        }
      >
        {data.map((movement) => (
          <MovementRow key={movement.id} movement={movement} />
        ))}
      </List>
    </Screen>
  );
}
