import type { PageProps } from '@afiya/platform';
import { boxIcon, ButtonLink, EmptyState, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { OrderList } from '../../features/orders/order-list';
import { Pager } from '../../shared/paging/pager';
import type { loader } from './loader';

export function Page({ data: { data: orders, meta } }: PageProps<typeof loader>): ReactNode {
  return (
    <AccountFrame title={t('Orders')}>
      {orders.length > 0 ? (
        <OrderList orders={orders} />
      ) : (
        <EmptyState
          title={t('No orders yet')}
          icon={boxIcon}
          action={<ButtonLink to="/shop">{t('Start shopping')}</ButtonLink>}
        >
          {t('Orders that you placed as a guest show here too, once your email is confirmed.')}
        </EmptyState>
      )}
      <Pager meta={meta} />
    </AccountFrame>
  );
}
