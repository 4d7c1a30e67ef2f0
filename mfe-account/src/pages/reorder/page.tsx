import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, formatDubaiDate, Heading, repeatIcon, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ItemCard, ItemGrid } from '../../entities/product/item-card';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { RepeatCard } from '../../features/reorder/repeat-card';
import { Pager } from '../../shared/paging/pager';
import type { loader } from './loader';

export function Page({
  data: { orders, often_bought: often, meta },
}: PageProps<typeof loader>): ReactNode {
  return (
    <AccountFrame title={t('Reorder')} lead={t('Your usuals, one tap each.')}>
      {often.length > 0 && meta.current_page === 1 && (
        <>
          <Heading>{t('Often bought')}</Heading>
          <ItemGrid aria-label={t('Often bought')}>
            {often.map((item) => (
              <ItemCard
                key={item.id}
                item={item}
                note={
                  item.times_ordered > 1
                    ? t('Bought {count, plural, other {# times}}', { count: item.times_ordered })
                    : undefined
                }
              />
            ))}
          </ItemGrid>
        </>
      )}
      {orders.length > 0 ? (
        <Heading>{t('Past orders')}</Heading>
      ) : (
        <EmptyState
          title={t('Nothing to reorder yet')}
          icon={repeatIcon}
          action={<ButtonLink to="/shop">{t('Start shopping')}</ButtonLink>}
        >
          {t('After your first order, it takes one tap to get the same again.')}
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
