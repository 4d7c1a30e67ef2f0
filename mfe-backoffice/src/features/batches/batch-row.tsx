import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { formatAed, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BatchBadges } from '../../entities/batch/batch-labels';
import { formatCount, shortDate } from '../../shared/formatting';
import { batchPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { FigureRow, Lines, RowLink } from '../../shared/lists/list';

export function BatchRow({ batch }: { batch: ManagedBatch }): ReactNode {
  const { id, name, code, sku, held, unsold } = batch;
  return (
    <FigureRow>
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
            {formatCount(unsold.units)} will expire unsold, worth {formatAed(unsold.value.amount)}
          </MutedText>
        )}
      </Lines>
      <Lines>
        <Text size="md" strong>
          {formatCount(batch.quantity)}
        </Text>
        <MutedText>{held > 0 ? `+ ${formatCount(held)} in orders` : 'in the shop'}</MutedText>
      </Lines>
    </FigureRow>
  );
}
