import { accountOrderActions } from '@afiya/contracts/account/slots';
import { Slot, type PageProps } from '@afiya/platform';
import { ButtonLink, formatDubaiDate, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CancelOrder } from '../../features/orders/cancel-order';
import { OrderDetails } from '../../features/orders/order-details';
import { OrderProgress } from '../../features/orders/order-progress';
import { RepeatOffer } from '../../features/reorder/repeat-card';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { Panel } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({ data: { order, repeat } }: PageProps<typeof loader>): ReactNode {
  const reference = order.reference_number;
  return (
    <AccountFrame title="Your order" lead={`${reference} · ${formatDubaiDate(order.created_at)}`}>
      <OrderProgress order={order}>
        <Row>
          <CancelOrder order={order} />
          {order.status === 'delivered' && <ButtonLink to="/rate">Rate your products</ButtonLink>}
          <ButtonLink variant="secondary" to={`/contact?order=${encodeURIComponent(reference)}`}>
            Get help
          </ButtonLink>
        </Row>
      </OrderProgress>
      <OrderDetails order={order} />
      <Panel title="Order it again">
        <RepeatOffer repeat={repeat} />
        <Slot
          slot={accountOrderActions}
          props={{ items: repeat.items.map(({ id, quantity }) => ({ variant_id: id, quantity })) }}
        />
      </Panel>
    </AccountFrame>
  );
}
