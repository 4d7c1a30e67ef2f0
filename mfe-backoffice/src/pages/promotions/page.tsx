import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { nextMidnight } from '../../features/promotions/dubai-calendar';
import { PreviewButton } from '../../features/promotions/preview-button';
import { PromotionCalendar } from '../../features/promotions/promotion-calendar';
import { promotionPath } from '../../features/promotions/promotion-labels';
import { PromotionRow } from '../../features/promotions/promotion-row';
import { Screen } from '../../features/screen/screen';
import { calendarIcon } from '../../shared/icons';
import { List } from '../../shared/lists/list';
import { Search, Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

export function Page({ data: { list, month, inMonth } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Promotions"
      lead="They start and end by themselves, in Dubai time. The lowest price applies."
      actions={
        <>
          <PreviewButton time={nextMidnight(list.now)} />
          <ButtonLink to={promotionPath('new')} size="sm">
            New promotion
          </ButtonLink>
        </>
      }
    >
      <PromotionCalendar
        month={month}
        now={list.now}
        promotions={inMonth.data}
        total={inMonth.meta.total}
      />
      <Search label="Find a promotion" />
      <Views of={{ '': 'All', running: 'Running', scheduled: 'Scheduled', ended: 'Ended' }} />
      <List
        meta={list.meta}
        noun="promotion"
        empty={
          <EmptyState title="No promotions yet" icon={calendarIcon}>
            Schedule a sale for 11.11, White Friday or Ramadan. Your own prices stay as they are,
            and come back when it ends.
          </EmptyState>
        }
      >
        {list.data.map((promotion) => (
          <PromotionRow key={promotion.id} promotion={promotion} />
        ))}
      </List>
    </Screen>
  );
}
