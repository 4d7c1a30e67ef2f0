import { setOrderStatus, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Text, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../../shared/forms/form';
import { useDialogForm } from '../../shared/forms/use-dialog-form';

export function FailedDeliveryDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const { reference_number: reference } = order;
  const form = useDialogForm(onClose, async (api, { reason }) => {
    const { message } = await api.call(setOrderStatus, {
      params: { reference },
      body: { status: 'delivery_failed', reason },
    });
    return message ?? `${reference} is marked as not delivered`;
  });
  return (
    <FormDialog
      title="The delivery failed"
      state={form}
      submit="Mark not delivered"
      onClose={onClose}
    >
      <Text>
        The shopper is told. The goods stay out of stock, so that you can send them again or mark
        that they came back.
      </Text>
      <TextField
        label="What happened (optional)"
        hint="Only staff see it"
        maxLength={200}
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
