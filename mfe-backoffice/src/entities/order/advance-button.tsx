import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { ApiError, useHost } from '@afiya/platform';
import { formatAed, type ButtonLook } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { ActionButton } from '../../shared/forms/action-button';
import { FAULT } from '../../shared/forms/use-form';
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
    case 'dispatched':
      return {
        label: 'Dispatch',
        done: 'on the way',
        effect: `${name} gets an e-mail that it is on the way.`,
      };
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
  const step = nextStep(order);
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
      done={() => ({ message: `${reference} is ${done}`, ...(status === 'packed' && undo) })}
      ask={effect ? { title: `Is ${reference} ${done}?`, text: effect, confirm: label } : undefined}
    >
      {label}
    </ActionButton>
  );
}
