import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Button, ButtonLink, formatAed, Icon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../forms/action-button';
import { useDialog } from '../../forms/kept-work';
import { printerIcon } from '../../frame/icons';
import { orderPath } from '../../frame/sections';
import { AdvanceButton } from '../../handling/advance-button';
import { RefundDialog } from './refund-dialog';

export function OrderActions({ order }: { order: ManagedOrder }): ReactNode {
  const [isRefunding, setRefunding] = useDialog('refund');
  const { reference_number: reference, handling, status } = order;
  const refundable = handling.refundable.amount;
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
            text: `Its items go back in stock${refundable > 0 ? `, and ${formatAed(refundable)} goes back to the shopper` : ''}. This cannot be undone.`,
            confirm: 'Cancel the order',
            isDangerous: true,
          }}
        >
          Cancel order
        </ActionButton>
      )}
      {isRefunding && <RefundDialog order={order} onClose={() => setRefunding(false)} />}
    </>
  );
}
