import type { BatchView } from '@afiya/contracts/backoffice/batch-fields';
import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BatchRow } from '../../features/batches/batch-row';
import { ProductStock, ReceiveButton } from '../../features/batches/receive-buttons';
import { Screen } from '../../features/screen/screen';
import { hourglassIcon } from '../../shared/icons';
import { BATCHES, editPath } from '../../shared/layout/admin-sections';
import { List } from '../../shared/lists/list';
import { Search, Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

const VIEWS: Record<'' | BatchView, string> = {
  '': 'In the shop',
  at_risk: 'Will expire unsold',
  too_old: 'Too old',
  recalled: 'Recalled',
  all: 'All',
};

export function Page({ data: { data, meta, product } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Batches"
      back={product ? { to: editPath(product.id), label: 'The product' } : undefined}
      lead={product ? <bdi>{product.name}</bdi> : 'The first to expire is the first to be sold'}
      actions={
        product ? (
          <ButtonLink to={BATCHES} variant="secondary" size="sm">
            All products
          </ButtonLink>
        ) : (
          <>
            <ButtonLink to={`${BATCHES}/sheet`} variant="secondary" size="sm">
              From a sheet
            </ButtonLink>
            <ReceiveButton>Receive a batch</ReceiveButton>
          </>
        )
      }
    >
      {product ? <ProductStock product={product} /> : <Search label="Batch code, product or SKU" />}
      <Views of={VIEWS} />
      <List
        meta={meta}
        noun="batch"
        empty={
          <EmptyState title="No batches in the shop" icon={hourglassIcon}>
            Receive stock with its code and date. Shoppers then see the date, nothing too old is
            sold, and a recall finds every order.
          </EmptyState>
        }
      >
        {data.map((batch) => (
          <BatchRow key={batch.id} batch={batch} />
        ))}
      </List>
    </Screen>
  );
}
