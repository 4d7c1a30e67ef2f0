import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { formatAed, Row, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { BatchBadges } from '../../entities/batch/batch-labels';
import { formatCount, shortDate } from '../../shared/formatting';
import { batchPath } from '../../shared/layout/admin-sections';
import { MutedText, WIDE } from '../../shared/layout/panel';
import { Lines, RowLink } from '../../shared/lists/list';

const Root = styled.li({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  gap: '6px 16px',
  '& > :last-of-type': { gridArea: '1/-2/span 2', alignContent: 'start', justifyItems: 'end' },
  [WIDE]: {
    gridTemplateColumns: 'minmax(0,1fr) minmax(0,1fr) 132px',
    alignItems: 'center',
    '& > :last-of-type': { gridArea: 'auto' },
  },
});

export function BatchRow({ batch }: { batch: ManagedBatch }): ReactNode {
  const { id, name, code, sku, held, unsold } = batch;
  return (
    <Root>
      <Lines>
        <RowLink to={batchPath(id)} aria-label={`${name}, batch ${code}`}>
          <bdi>{name}</bdi>
        </RowLink>
        <MutedText>
          Batch <bdi>{code}</bdi>
          {sku && ` · ${sku}`}
        </MutedText>
      </Lines>
      <Lines>
        <Row gap={6}>
          Best before {shortDate(batch.expires_on)}
          <BatchBadges batch={batch} />
        </Row>
        {unsold && (
          <MutedText>
            {formatCount(unsold.units)} will be left, worth {formatAed(unsold.value.amount)}
          </MutedText>
        )}
      </Lines>
      <Lines>
        <Text size="md" strong>
          {formatCount(batch.quantity)}
        </Text>
        <MutedText>{held > 0 ? `+ ${formatCount(held)} in orders` : 'in the shop'}</MutedText>
      </Lines>
    </Root>
  );
}
