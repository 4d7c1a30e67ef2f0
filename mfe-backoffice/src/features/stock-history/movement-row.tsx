import { STOCK_CAUSES } from '@afiya/contracts/backoffice/stock-causes';
import type { StockMovement } from '@afiya/contracts/backoffice/stock-history';
import { Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { actorLabel } from '../../shared/actor-label';
import { formatCount, shortMoment } from '../../shared/formatting';
import { batchPath, orderPath, STOCK_HISTORY } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { FigureRow, Lines } from '../../shared/lists/list';

const Name = styled(Link)({
  fontWeight: 500,
  textDecoration: 'none',
  '&:hover': { textDecoration: 'underline' },
});

const signed = (units: number, plus = ''): string =>
  `${units < 0 ? '−' : units > 0 ? plus : ''}${formatCount(Math.abs(units))}`;

function outcomeOf({
  cause,
  batch,
  change,
  stock_before: before,
  stock_after: after,
}: StockMovement): string {
  if (batch && change === 0) return batch.change === 0 ? 'No units moved' : 'Stock unchanged';
  if (after === null) return cause === 'deletion' ? 'Out of the catalogue' : 'Counting ended';
  return before === null ? 'Counting started' : `${signed(after)} in stock`;
}

export function MovementRow({ movement }: { movement: StockMovement }): ReactNode {
  const { name, sku, cause, reference, note, batch } = movement;
  const change = movement.change || (batch?.change ?? 0);
  return (
    <FigureRow>
      <Lines>
        <Name to={`${STOCK_HISTORY}?variant=${movement.variant_id}`} dir="auto">
          {name}
        </Name>
        <MutedText>{movement.is_deleted ? 'No longer in the catalogue' : sku}</MutedText>
      </Lines>
      <Lines>
        <p>
          {cause === 'unknown' ? 'Changed' : STOCK_CAUSES[cause]}
          {batch && (
            <>
              {' · '}
              <TextLink to={batchPath(batch.id)}>
                <bdi>{batch.code}</bdi>
              </TextLink>
            </>
          )}
          {reference && (
            <>
              {' · '}
              <TextLink to={orderPath(reference)}>{reference}</TextLink>
            </>
          )}
          {note && (
            <>
              {' · '}
              <bdi>{note}</bdi>
            </>
          )}
        </p>
        <MutedText>
          {actorLabel(movement.actor)} · {shortMoment(movement.at)}
        </MutedText>
      </Lines>
      <Lines>
        <Text size="md" strong tone={change > 0 ? 'success' : undefined}>
          {signed(change, '+')}
        </Text>
        <MutedText>{outcomeOf(movement)}</MutedText>
      </Lines>
    </FigureRow>
  );
}
