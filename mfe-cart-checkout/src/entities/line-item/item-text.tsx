import type { Item } from '@afiya/contracts/cart-checkout/cart';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { Bdi, formatDubaiDate, joinParts, Price, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PendingValue } from '../../shared/pending-value';

const Root = styled.div({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  justifyContent: 'end',
  gap: '2px 12px',
  lineHeight: 1.4,
  fontSize: '.94rem',
  '& > p': { flex: '1 1 6em', minInlineSize: 0 },
  // Real names are long, so they get the whole width.
  '& > p:first-of-type': { flexBasis: '100%' },
  a: { textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
});

// Side by side, two prices squeeze a phone's line of detail into a column of single words.
const StackedPrice = styled(Price)({ flexDirection: 'column', alignItems: 'end' });

/** A cart's line tells of a short date, and an order's of its batches' dates. */
export type DatedItem = Item & { short_date?: string; best_before?: string[] };

/** A line's name and details, its price, and its price before any discount. */
export function ItemText(props: {
  item: DatedItem;
  name: ReactNode;
  detail: string;
  isUpdating?: boolean;
}): ReactNode {
  const { item, name, detail, isUpdating } = props;
  const former = fromFils(toFils(item.total.amount) + toFils(item.discount.amount));
  const dates = item.short_date ? [item.short_date] : item.best_before;
  return (
    <Root>
      <Text strong>{name}</Text>
      <Text size="sm" tone="muted">
        <Bdi>{detail}</Bdi>
        {dates && (
          <>
            <br />
            {joinParts(
              [
                item.short_date && t('Short date'),
                t('Best before {date}', { date: joinParts(dates.map(formatDubaiDate)) }),
              ],
              ' · ',
            )}
          </>
        )}
      </Text>
      <PendingValue aria-busy={isUpdating}>
        <StackedPrice amount={item.total.amount} former={former.amount} />
      </PendingValue>
    </Root>
  );
}
