import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { ButtonLink, formatAed, Icon, type ButtonLook } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AdvanceButton } from '../../entities/order/advance-button';
import { DispatchDialog } from '../../entities/order/dispatch-dialog';
import { ActionButton, type Question } from '../../shared/forms/action-button';
import { DialogButton } from '../../shared/forms/dialog-button';
import { printerIcon } from '../../shared/icons';
import { orderPath } from '../../shared/layout/admin-sections';
import { useCan } from '../../shared/use-can';
import { BatchesDialog } from './batches-dialog';
import { DetailsDialog } from './details-dialog';
import { FailedDeliveryDialog } from './failed-delivery-dialog';
import { ItemsDialog } from './items-dialog';
import { RefundDialog } from './refund-dialog';
import { RestockDialog } from './restock-dialog';
import { returnableOf, StartReturnDialog } from './return-dialogs';

function StatusButton({
  order,
  status,
  done,
  ...button
}: {
  order: ManagedOrder;
  status: OrderStatus;
  done: string;
  ask?: Question;
  children: string;
} & ButtonLook): ReactNode {
  const { reference_number: reference } = order;
  return (
    <ActionButton
      variant="quiet"
      size="md"
      act={(api) => api.call(setOrderStatus, { params: { reference }, body: { status } })}
      done={({ message }) => ({
        message: message ? `${reference}: ${message}` : `${reference} ${done}`,
      })}
      {...button}
    />
  );
}

function ManagerActions({ order }: { order: ManagedOrder }): ReactNode {
  const { reference_number: reference, handling, status } = order;
  const refundable = handling.refundable.amount;
  const hasWrittenOff = handling.units?.some(({ written_off }) => written_off > 0);
  const callingOff = order.former_number
    ? 'It was imported, so no goods or money move and nobody is told.'
    : `Its items${hasWrittenOff ? ' that are not refunded' : ''} go back in stock${refundable > 0 ? `, and ${formatAed(refundable)} goes back to the shopper` : ', and its invoice is credited'}. This cannot be undone.`;
  return (
    <>
      <DialogButton
        props={{ order }}
        label="Not delivered"
        dialog={FailedDeliveryDialog}
        when={status === 'dispatched'}
      />
      {status === 'delivery_failed' && (
        <StatusButton
          order={order}
          status="returned"
          variant="secondary"
          done="is back in stock"
          ask={{
            title: `Is ${reference} back in the shop?`,
            text: callingOff,
            confirm: 'It came back',
            isDangerous: true,
          }}
        >
          It came back
        </StatusButton>
      )}
      <DialogButton
        props={{ order }}
        label="Edit items"
        dialog={ItemsDialog}
        when={handling.correctable === 'all'}
      />
      <DialogButton
        props={{ order }}
        label="Edit details"
        dialog={DetailsDialog}
        when={handling.correctable === 'all' || handling.correctable === 'details'}
      />
      <DialogButton
        props={{ order }}
        label="Start a return"
        dialog={StartReturnDialog}
        when={returnableOf(order).some(Boolean)}
      />
      <DialogButton
        props={{ order }}
        label="Refund"
        dialog={RefundDialog}
        when={refundable > 0 && !order.payment.due}
      />
      <DialogButton
        props={{ order }}
        label="Put back in stock"
        dialog={RestockDialog}
        when={Boolean(handling.units?.some(({ restockable }) => restockable > 0))}
      />
      {handling.can_cancel && (
        <StatusButton
          order={order}
          status="cancelled"
          done="is cancelled"
          ask={{
            title: `Cancel ${reference}?`,
            text: callingOff,
            confirm: 'Cancel the order',
            isDangerous: true,
          }}
        >
          Cancel order
        </StatusButton>
      )}
    </>
  );
}

export function OrderActions({ order }: { order: ManagedOrder }): ReactNode {
  const { reference_number: reference, status } = order;
  const isManager = useCan('manager');
  return (
    <>
      <AdvanceButton order={order} variant="primary" size="md" />
      {!order.former_number &&
        !['cancelled', 'returned', 'pending_payment', 'delivered'].includes(status) && (
          <ButtonLink to={`${orderPath(reference)}/slip`} variant="secondary">
            <Icon path={printerIcon} size={18} />
            Packing slip
          </ButtonLink>
        )}
      <DialogButton
        props={{ order }}
        label={order.parcel?.tracking_number ? 'Edit tracking' : 'Add tracking'}
        dialog={DispatchDialog}
        when={status === 'dispatched'}
      />
      <DialogButton
        props={{ order }}
        label="Change batches"
        dialog={BatchesDialog}
        variant={order.handling.hold && 'primary'}
        when={Boolean(order.handling.has_batch_choice)}
      />
      {isManager && <ManagerActions order={order} />}
      {status === 'packed' && (
        <StatusButton order={order} status="placed" done="is back in To pack">
          Undo packing
        </StatusButton>
      )}
    </>
  );
}
