import { batchOrdersCsvPath, SALES_RATE_DAYS } from '@afiya/contracts/backoffice/batch-fields';
import type { PageProps } from '@afiya/platform';
import {
  bagIcon,
  EmptyState,
  formatAed,
  Heading,
  Icon,
  Notice,
  Row,
  TextLink,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BatchBadges } from '../../entities/batch/batch-labels';
import { BatchActions } from '../../features/batch/batch-actions';
import { BatchOrderRow } from '../../features/recall/batch-order-row';
import { RecallNotice } from '../../features/recall/recall-notice';
import { Screen } from '../../features/screen/screen';
import { formatCount, pluralise, shortDate } from '../../shared/formatting';
import { downloadIcon } from '../../shared/icons';
import { BATCHES, STOCK_HISTORY } from '../../shared/layout/admin-sections';
import { KeyFigures } from '../../shared/layout/key-figures';
import { PlainButtonLink } from '../../shared/layout/panel';
import { List } from '../../shared/lists/list';
import { Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

const VIEWS = { '': 'All', unsettled: 'To settle', settled: 'Settled', unsent: 'Held' };

export function Page({ data: { batch, orders } }: PageProps<typeof loader>): ReactNode {
  const { id, name, unsold, expires_on: expiresOn, sell_until: sellUntil } = batch;
  return (
    <Screen
      title={`Batch ${batch.code}`}
      back={{ to: BATCHES, label: 'Batches' }}
      lead={
        <Row as="span" gap={6}>
          <BatchBadges batch={batch} />
          {batch.is_deleted ? (
            <bdi>{name}, no longer in the catalogue</bdi>
          ) : (
            <TextLink to={`${BATCHES}?product=${batch.product_id}`}>
              <bdi>{name}</bdi>
            </TextLink>
          )}
        </Row>
      }
      actions={<BatchActions key={id} batch={batch} />}
    >
      <RecallNotice batch={batch} counts={orders.counts} />
      {unsold && (
        <Notice tone="warning">
          <b>
            {pluralise(unsold.units, 'unit')} will expire unsold, worth{' '}
            {formatAed(unsold.value.amount)}.
          </b>{' '}
          It has sold {unsold.units_a_day > 0 ? `${unsold.units_a_day} a day` : 'nothing'} in the
          last {SALES_RATE_DAYS} days.
        </Notice>
      )}
      <KeyFigures
        of={[
          {
            label: 'Best before',
            value: shortDate(expiresOn),
            note: sellUntil === expiresOn ? undefined : `Sold until ${shortDate(sellUntil)}`,
          },
          {
            label: batch.state === 'on_sale' ? 'To sell' : 'To write off',
            value: formatCount(batch.quantity),
          },
          { label: 'In unsent orders', value: formatCount(batch.held) },
          {
            label: 'Received',
            value: formatCount(batch.received),
            note: 'See its history',
            to: `${STOCK_HISTORY}?variant=${batch.variant_id}&batch=${id}`,
          },
        ]}
      />
      <Row spread>
        <Heading size="panel">Orders with this batch</Heading>
        {orders.counts.sent > 0 && (
          <PlainButtonLink href={batchOrdersCsvPath(id)} download variant="secondary" size="sm">
            <Icon path={downloadIcon} size={18} />
            Sent orders as CSV
          </PlainButtonLink>
        )}
      </Row>
      {batch.recall && <Views of={VIEWS} />}
      <List
        meta={orders.meta}
        noun="order"
        empty={
          <EmptyState title="No order has it" icon={bagIcon}>
            Orders show here as soon as they take its units.
          </EmptyState>
        }
      >
        {orders.data.map((order) => (
          <BatchOrderRow
            key={order.reference}
            batchId={id}
            isRecalled={Boolean(batch.recall)}
            order={order}
          />
        ))}
      </List>
    </Screen>
  );
}
