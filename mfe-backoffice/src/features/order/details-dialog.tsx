import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { MAX_NOTE_LENGTH, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { TextArea, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { AddressFields, typedAddress } from '../../entities/order/address-fields';
import { FormDialog } from '../../shared/forms/form';
import { useCorrection } from './use-correction';

export function DetailsDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const [address, setAddress] = useState(() => typedAddress(order.address));
  const emirate = address.emirate as Emirate;
  // Only another emirate can change the total.
  const isMoving = order.address !== null && emirate !== order.address.emirate;
  const { form, outcome } = useCorrection(
    order,
    onClose,
    isMoving ? { address: { emirate } } : null,
    ({ phone_number, note }) => ({
      address: order.address ? { ...address, emirate } : undefined,
      phone_number,
      note,
    }),
  );

  return (
    <FormDialog title="Edit details" state={form} submit="Save the order" onClose={onClose}>
      <TextField
        label="Phone number"
        type="tel"
        defaultValue={order.customer.phone_number}
        {...form.field('phone_number')}
      />
      {order.address && <AddressFields value={address} onChange={setAddress} form={form} />}
      <TextArea
        label="Delivery note"
        hint="The shopper and the courier see it"
        rows={2}
        maxLength={MAX_NOTE_LENGTH}
        defaultValue={order.note}
        {...form.field('note')}
      />
      {isMoving && outcome}
    </FormDialog>
  );
}
