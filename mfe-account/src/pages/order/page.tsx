import { accountOrderActions } from '@afiya/contracts/account/slots';
import { Slot, type PageProps } from '@afiya/platform';
import { ButtonLink, formatDubaiDate, joinParts, RecallNotices, Row, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { CancelOrder } from '../../features/orders/cancel-order';
import { OrderDetails } from '../../features/orders/order-details';
import { OrderProgress } from '../../features/orders/order-progress';
import { RepeatOffer } from '../../features/reorder/repeat-card';
import { Panel } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({ data: { order, repeat } }: PageProps<typeof loader>): ReactNode {
  const reference = order.reference_number;
  return (
    <AccountFrame
      title={t('Your order')}
      lead={joinParts([order.former_number ?? reference, formatDubaiDate(order.created_at)], ' · ')}
    >
      <RecallNotices recalls={order.recalls} />
      <OrderProgress order={order}>
        <Row>
          <CancelOrder order={order} />
          {order.status === 'delivered' && (
            <ButtonLink to="/rate">{t('Rate your products')}</ButtonLink>
          )}
          <ButtonLink variant="secondary" to={`/contact?order=${encodeURIComponent(reference)}`}>
            {t('Get help')}
          </ButtonLink>
        </Row>
      </OrderProgress>
      <OrderDetails order={order} />
      <Panel title={t('Order it again')}>
        <RepeatOffer repeat={repeat} />
        <Slot
          slot={accountOrderActions}
          props={{ items: repeat.items.map(({ id, quantity }) => ({ variant_id: id, quantity })) }}
        />
      </Panel>
    </AccountFrame>
  );
}
