import type { PageProps } from '@afiya/platform';
import { EmptyState, repeatIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { nameOf } from '../../entities/customer/customer-name';
import { STATUSES } from '../../entities/subscription/subscription-labels';
import { SubscriptionRow } from '../../entities/subscription/subscription-row';
import { Screen } from '../../features/screen/screen';
import { List } from '../../shared/lists/list';
import { Search, Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

const VIEWS = {
  '': 'All',
  active: STATUSES.active.label,
  failing: 'Failed renewals',
  paused: STATUSES.paused.label,
  pending_payment: STATUSES.pending_payment.label,
  cancelled: STATUSES.cancelled.label,
};

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Subscriptions">
      <Search label="Name, e-mail, phone or product" />
      <Views of={VIEWS} />
      <List
        meta={meta}
        noun="subscription"
        empty={
          <EmptyState title="No subscriptions yet" icon={repeatIcon}>
            Shoppers subscribe from a product&apos;s page or a past order.
          </EmptyState>
        }
      >
        {data.map((each) => (
          <SubscriptionRow key={each.id} subscription={each} title={nameOf(each.account)} />
        ))}
      </List>
    </Screen>
  );
}
