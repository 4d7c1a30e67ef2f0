import type { ImportChanges, PriceChange, StockChange } from '@afiya/contracts/backoffice/imports';
import { Badge, Button, color, formatAed, Row, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Panel, MutedText } from '../../shared/layout/panel';
import { formatCount } from '../../shared/formatting';
import { Lines, Rows, WrappingRow } from '../../shared/lists/list';

const AT_FIRST = 10;

const Old = styled.span({ color: color.muted });

function FromTo({ from, to }: { from: string; to: string }): ReactNode {
  return (
    <span>
      <Old>
        {from} <span aria-hidden>→</span>
        <VisuallyHidden>to</VisuallyHidden>
      </Old>{' '}
      <b>{to}</b>
    </span>
  );
}

const paid = ({ shelf_price, reduced_price }: PriceChange['from']): number =>
  (reduced_price ?? shelf_price).amount;

const priceText = (prices: PriceChange['from']): string =>
  formatAed(paid(prices)) +
  (prices.reduced_price ? ` (sale, from ${prices.shelf_price.amount.toFixed(2)})` : '');

function ofPrice({ from, to }: PriceChange): ReactNode {
  const percent = paid(from) > 0 ? Math.round((paid(to) / paid(from) - 1) * 100) : 0;
  return (
    <>
      <FromTo from={priceText(from)} to={priceText(to)} />
      {percent !== 0 && (
        <Badge tone={percent <= -50 || percent >= 100 ? 'danger' : 'neutral'}>
          {`${percent > 0 ? '+' : '−'}${formatCount(Math.abs(percent))}%`}
        </Badge>
      )}
    </>
  );
}

const units = (stock: number | null): string =>
  stock === null ? 'Not counted' : formatCount(stock);
const ofStock = ({ from, to }: StockChange): ReactNode => (
  <FromTo from={units(from)} to={units(to)} />
);

interface ListProps<Change> {
  title: string;
  total: number;
  largest: Change[];
  describe(change: Change): ReactNode;
}

function ChangeList<Change extends PriceChange | StockChange>({
  title,
  total,
  largest,
  describe,
}: ListProps<Change>): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? largest : largest.slice(0, AT_FIRST);
  if (total === 0) return null;
  return (
    <Panel
      title={title}
      aside={total > 1 ? `${formatCount(total)}, largest first` : undefined}
      flush
    >
      <Rows>
        {shown.map((change, at) => (
          <WrappingRow key={at}>
            <Lines>
              <bdi>{change.product}</bdi>
              <MutedText>{[change.variant, change.sku].filter(Boolean).join(' · ')}</MutedText>
            </Lines>
            <Row gap={8}>{describe(change)}</Row>
          </WrappingRow>
        ))}
        {total > shown.length && (
          <li>
            {shown.length < largest.length ? (
              <Button variant="secondary" size="sm" onClick={() => setWhole(true)}>
                Show more
              </Button>
            ) : (
              <MutedText>And {formatCount(total - shown.length)} smaller changes</MutedText>
            )}
          </li>
        )}
      </Rows>
    </Panel>
  );
}

/** Old and new figures of what the shop already has, so that a typo is seen before it sells. */
export function ImportChangeList({ prices, stock }: ImportChanges): ReactNode {
  return (
    <>
      <ChangeList title="Price changes" {...prices} describe={ofPrice} />
      <ChangeList title="Stock changes" {...stock} describe={ofStock} />
    </>
  );
}
