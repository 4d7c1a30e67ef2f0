import { SALES_RATE_DAYS } from '@afiya/contracts/backoffice/batch-fields';
import type { Today } from '@afiya/contracts/backoffice/today';
import { formatAed, Notice } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MarkdownButton } from '../../entities/batch/markdown-button';
import { formatCount, pluralise, shortDate } from '../../shared/formatting';
import { BATCHES, batchPath, orderPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { AboveRowLink, Lines, RowLink, WrappingRow } from '../../shared/lists/list';
import { FirstFew } from './first-few';

const Action = styled(AboveRowLink)({ justifySelf: 'start' });

export function HeldOrders({ list }: { list: Today['held_orders'] }): ReactNode {
  if (!list?.total) return null;
  return (
    <FirstFew
      title="Held for their batch"
      list={list}
      summary="These cannot be sent until they have other units."
      empty=""
    >
      {list.data.map(({ reference_number: reference, handling }) => (
        <Lines as="li" key={reference}>
          <RowLink to={orderPath(reference)}>{reference}</RowLink>
          <MutedText>{handling.hold?.message}</MutedText>
        </Lines>
      ))}
    </FirstFew>
  );
}

export function Expiring({ list }: { list: Today['expiring'] }): ReactNode {
  if (!list?.total) return null;
  return (
    <FirstFew
      title="Will expire unsold"
      list={list}
      more={`${BATCHES}?view=at_risk`}
      summary={`${formatAed(list.value.amount)} in all, if they sell as in the last ${SALES_RATE_DAYS} days.`}
      empty=""
    >
      {list.data.map((batch) => (
        <WrappingRow key={batch.id}>
          <Lines>
            <RowLink to={batchPath(batch.id)} dir="auto">
              {batch.name}
            </RowLink>
            <MutedText>
              {formatCount(batch.unsold?.units ?? 0)} of {formatCount(batch.quantity)}, worth{' '}
              {formatAed(batch.unsold?.value.amount ?? 0)} · {shortDate(batch.expires_on)}
              {batch.markdown_percent && ` · ${batch.markdown_percent}% off`}
            </MutedText>
          </Lines>
          <Action>
            <MarkdownButton batch={batch} />
          </Action>
        </WrappingRow>
      ))}
    </FirstFew>
  );
}

export function BatchWarnings({ today }: { today: Today }): ReactNode {
  return (
    <>
      {today.open_recalls?.map(({ batch_id: id, code, name, unsettled, is_announced }) => (
        <Notice key={id} tone={is_announced ? 'warning' : 'danger'}>
          The recall of <bdi>{name}</bdi>, batch <bdi>{code}</bdi>, has{' '}
          {pluralise(unsettled, 'order')} to settle.{' '}
          <Link to={batchPath(id)}>{is_announced ? 'See who' : 'Tell the shoppers'}</Link>
        </Notice>
      ))}
      {Boolean(today.too_old_batches) && (
        <Notice>
          Too old to sell, and still in the shop: {pluralise(today.too_old_batches ?? 0, 'batch')}.{' '}
          <Link to={`${BATCHES}?view=too_old`}>Write them off</Link>
        </Notice>
      )}
    </>
  );
}
