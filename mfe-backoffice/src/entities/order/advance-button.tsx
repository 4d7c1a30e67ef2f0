import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { ApiError, useHost } from '@afiya/platform';
import { Button, formatAed, type ButtonLook } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { ActionButton } from '../../shared/forms/action-button';
import { FAULT } from '../../shared/forms/use-form';
import { useCan } from '../../shared/use-can';
import { DispatchDialog } from './dispatch-dialog';
import { customerName } from './order-labels';

function nextStep(
  order: ManagedOrder,
): { label: string; done: string; effect?: string } | undefined {
  const name = customerName(order);
  const cash = order.handling.cash_due.amount;
  const handed = order.delivery_method === 'pickup' ? 'collected' : 'delivered';
  switch (order.handling.next_status) {
    case 'packed':
      return { label: 'Mark packed', done: 'packed' };

    case 'ready_for_pickup':
      return {
        label: 'Mark ready',
        done: 'ready for pickup',
        effect: `${name} gets an e-mail that it can be collected.`,
      };
    case 'delivered':
      return {
        label: `Mark ${handed}`,
        done: handed,
        effect: `${cash > 0 ? `This records ${formatAed(cash)} as paid in cash. ` : ''}The order can no longer be cancelled.`,
      };
    default:
      return undefined;
  }
}

/** Moves an order one step on. A step that writes to the shopper, or takes cash, asks first. */
export function AdvanceButton({ order, ...look }: { order: ManagedOrder } & ButtonLook): ReactNode {
  const {
    reference_number: reference,
    handling: { next_status: status },
  } = order;
  const { api, toast } = useHost();
  const { revalidate } = useRevalidator();
  const [isDispatching, setDispatching] = useState(false);
  const isManager = useCan('manager');
  if (status === 'dispatched' || isDispatching) {
    const label = order.status === 'delivery_failed' ? 'Send again' : 'Dispatch';
    return (
      <>
        <Button
          variant="secondary"
          size="sm"
          {...look}
          aria-label={`${label}: ${reference}`}
          onClick={() => setDispatching(true)}
        >
          {label}
        </Button>
        {isDispatching && <DispatchDialog order={order} onClose={() => setDispatching(false)} />}
      </>
    );
  }
  const step = status === 'delivered' && !isManager ? undefined : nextStep(order);
  if (!step || !status || status === 'unknown') return null;
  const { label, done, effect } = step;

  async function undoPacking(): Promise<void> {
    await api.call(setOrderStatus, { params: { reference }, body: { status: 'placed' } }).then(
      () =>
        toast.show({ type: 'success', message: `${reference} is back in To pack`, timeout: 4000 }),
      (error: unknown) =>
        toast.show({ type: 'danger', message: error instanceof ApiError ? error.message : FAULT }),
    );
    await revalidate();
  }
  const undo = { timeout: 8000, action: { label: 'Undo', run: () => void undoPacking() } };

  return (
    <ActionButton
      {...look}
      aria-label={`${label}: ${reference}`}
      act={(api) => api.call(setOrderStatus, { params: { reference }, body: { status } })}
      done={({ message }) =>
        message
          ? { type: 'info', message: `${reference}: ${message}`, timeout: 8000 }
          : { message: `${reference} is ${done}`, ...(status === 'packed' && undo) }
      }
      ask={effect ? { title: `Is ${reference} ${done}?`, text: effect, confirm: label } : undefined}
    >
      {label}
    </ActionButton>
  );
}
