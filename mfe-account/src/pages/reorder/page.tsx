import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, formatDubaiDate, Heading, repeatIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { RepeatCard } from '../../features/reorder/repeat-card';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { Pager } from '../../shared/paging/pager';
import { ItemCard, ItemGrid } from '../../entities/product/item-card';
import type { loader } from './loader';

export function Page({
  data: { orders, often_bought: often, meta },
}: PageProps<typeof loader>): ReactNode {
  return (
    <AccountFrame title="Reorder" lead="Your usuals, one tap each.">
      {often.length > 0 && meta.current_page === 1 && (
        <>
          <Heading>Often bought</Heading>
          <ItemGrid aria-label="Often bought">
            {often.map((item) => (
              <ItemCard
                key={item.id}
                item={item}
                note={item.times_ordered > 1 ? `Bought ${item.times_ordered} times` : undefined}
              />
            ))}
          </ItemGrid>
        </>
      )}
      {orders.length > 0 ? (
        <Heading>Past orders</Heading>
      ) : (
        <EmptyState
          title="Nothing to reorder yet"
          icon={repeatIcon}
          action={<ButtonLink to="/shop">Start shopping</ButtonLink>}
        >
          After your first order, it takes one tap to get the same again.
        </EmptyState>
      )}
      {orders.map((repeat) => (
        <RepeatCard
          key={repeat.reference_number}
          repeat={repeat}
          title={formatDubaiDate(repeat.created_at)}
        />
      ))}
      <Pager meta={meta} />
    </AccountFrame>
  );
}
