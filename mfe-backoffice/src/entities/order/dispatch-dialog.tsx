import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { isRefusal, useHost } from '@afiya/platform';
import { Text, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { CourierField, rememberCourier } from '../courier/courier-field';
import { customerName } from './order-labels';

/** Dispatches an order, or changes the courier and number of one that has left. */
export function DispatchDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();
  const { reference_number: reference, parcel } = order;
  // Kept as it was when the dialog opened, whatever a colleague does meanwhile.
  const [hasLeft] = useState(order.status === 'dispatched');

  const form = useForm(async ({ courier = '', tracking_number = '' }) => {
    // A blank leaves alone what a colleague may have just entered.
    const typed = hasLeft
      ? { courier, tracking_number }
      : { courier: courier || undefined, tracking_number: tracking_number || undefined };
    const { message } = await api
      .call(setOrderStatus, { params: { reference }, body: { status: 'dispatched', ...typed } })
      .catch((error: unknown) => {
        if (isRefusal(error)) void revalidate();
        throw error;
      });
    rememberCourier(courier);
    onClose();
    await done(
      hasLeft
        ? 'The tracking is saved'
        : message
          ? `${reference}: ${message}`
          : `${reference} is on the way`,
    );
  });

  return (
    <FormDialog
      title={hasLeft ? 'Courier and tracking' : `Is ${reference} on the way?`}
      state={form}
      submit={hasLeft ? 'Save' : 'Dispatch'}
      onClose={onClose}
    >
      {order.customer.email && (
        <Text>
          {customerName(order)} gets an e-mail{' '}
          {hasLeft ? 'if the number is new.' : 'that it is on the way.'}
        </Text>
      )}
      <CourierField defaultValue={parcel?.courier} {...form.field('courier')} />
      <TextField
        label="Tracking number (optional)"
        maxLength={80}
        defaultValue={parcel?.tracking_number}
        {...form.field('tracking_number')}
      />
    </FormDialog>
  );
}
