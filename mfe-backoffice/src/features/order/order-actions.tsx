import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Button, ButtonLink, formatAed, Icon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { printerIcon } from '../../shared/icons';
import { orderPath } from '../../shared/layout/admin-sections';
import { AdvanceButton } from '../../entities/order/advance-button';
import { RefundDialog } from './refund-dialog';
import { RestockDialog } from './restock-dialog';

export function OrderActions({ order }: { order: ManagedOrder }): ReactNode {
  const [isRefunding, setRefunding] = useDialog('refund');
  const [isRestocking, setRestocking] = useDialog('restock');
  const { reference_number: reference, handling, status } = order;
  const refundable = handling.refundable.amount;
  const hasWrittenOff = handling.units?.some(({ written_off }) => written_off > 0);
  return (
    <>
      <AdvanceButton order={order} variant="primary" size="md" />
      {status !== 'cancelled' && status !== 'pending_payment' && (
        <ButtonLink to={`${orderPath(reference)}/slip`} variant="secondary">
          <Icon path={printerIcon} size={18} />
          Packing slip
        </ButtonLink>
      )}
      {refundable > 0 && (
        <Button variant="secondary" onClick={() => setRefunding(true)}>
          Refund
        </Button>
      )}
      {handling.units?.some(({ restockable }) => restockable > 0) && (
        <Button variant="secondary" onClick={() => setRestocking(true)}>
          Put back in stock
        </Button>
      )}
      {status === 'packed' && (
        <ActionButton
          variant="quiet"
          size="md"
          act={(api) =>
            api.call(setOrderStatus, { params: { reference }, body: { status: 'placed' } })
          }
          done={`${reference} is back in To pack`}
        >
          Undo packing
        </ActionButton>
      )}
      {handling.can_cancel && (
        <ActionButton
          variant="quiet"
          size="md"
          act={(api) =>
            api.call(setOrderStatus, { params: { reference }, body: { status: 'cancelled' } })
          }
          done={`${reference} is cancelled`}
          ask={{
            title: `Cancel ${reference}?`,
            text: `Its items${hasWrittenOff ? ' that are not refunded' : ''} go back in stock${refundable > 0 ? `, and ${formatAed(refundable)} goes back to the shopper` : ''}. This cannot be undone.`,
            confirm: 'Cancel the order',
            isDangerous: true,
          }}
        >
          Cancel order
        </ActionButton>
      )}
      {isRefunding && <RefundDialog order={order} onClose={() => setRefunding(false)} />}
      {isRestocking && <RestockDialog order={order} onClose={() => setRestocking(false)} />}
    </>
  );
}
