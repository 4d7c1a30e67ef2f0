import { getAnyOrder, refundOrder, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { settleRecall } from '@afiya/contracts/backoffice/recalls';
import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import { toFils } from '@afiya/contracts/common/amounts';
import { useHost } from '@afiya/platform';
import { formatAed, Notice, Spinner, Text, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { PaidBackFields, readPaidBack } from '../../entities/order/paid-back-fields';
import { pluralise } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { fieldError } from '../../shared/forms/number-parsing';
import { useDialogForm } from '../../shared/forms/use-dialog-form';
import { useQuote } from '../../shared/use-quote';

interface Props {
  batchId: number;
  reference: string;
  onClose(): void;
}

/** The order's units of the batch, and what they cost. */
function refundOf({ items, handling }: ManagedOrder, batchId: number) {
  const at = handling.batches?.findIndex((parts) => parts.some(({ id }) => id === batchId)) ?? -1;
  const [item, part] = [items[at], handling.batches?.[at]?.find(({ id }) => id === batchId)];
  if (!item || !part) return undefined;
  const line = {
    total: toFils(item.total.amount),
    quantity: item.quantity,
    refunded: handling.units_refunded[at] ?? 0,
    hasGift: Boolean(item.gift_worth),
  };
  const amount = Math.min(refundForUnits(line, part.quantity) / 100, handling.refundable.amount);
  return amount > 0 ? { variant_id: item.variant.id, quantity: part.quantity, amount } : undefined;
}

const NOTHING_PAID =
  'Nothing that was paid for these units is left to refund. Mark the order as settled instead';

export function RecallRefundDialog({ batchId, reference, onClose }: Props): ReactNode {
  const { api } = useHost();
  const { answer, refusal } = useQuote({ reference }, (params, signal) =>
    api.call(getAnyOrder, { params }, { signal }),
  );
  const order = answer?.data;
  const refund = order && refundOf(order, batchId);
  const form = useDialogForm(onClose, async (_, values) => {
    if (!refund)
      throw fieldError('lines', order ? NOTHING_PAID : 'The order has not been read yet');
    const { amount, ...line } = refund;
    const reason = order.language === 'ar' ? 'سحب المنتج' : 'Product recall';
    const { data } = await api.call(
      refundOrder,
      { params: { reference }, body: { lines: [line], reason, paid_back: readPaidBack(values) } },
      { attempt: `refund batch ${batchId} of ${reference}` },
    );
    return `${formatAed(amount)} is ${data.payment.refunding ? 'on its way back' : 'refunded'}`;
  });
  return (
    <FormDialog
      title={`Refund ${reference}`}
      state={form}
      submit={refund ? `Refund ${formatAed(refund.amount)}` : 'Refund'}
      isDangerous
      onClose={onClose}
    >
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      {!order && !refusal && <Spinner />}
      {order && (
        <Text>
          {refund
            ? `The shopper gets back what the ${pluralise(refund.quantity, 'recalled unit')} cost, with a credit note, and sends nothing back. A refund cannot be undone.`
            : `${NOTHING_PAID}.`}
        </Text>
      )}
      {refund && order.handling.refunds_by_hand && <PaidBackFields form={form} />}
    </FormDialog>
  );
}

export function SettleDialog({ batchId: id, reference, onClose }: Props): ReactNode {
  const form = useDialogForm(onClose, async (api, { note }) => {
    await api.call(settleRecall, { params: { id, reference }, body: { is_settled: true, note } });
    return `${reference} is settled`;
  });
  return (
    <FormDialog title={`Settle ${reference}`} state={form} submit="Mark settled" onClose={onClose}>
      <Text>No money or goods move. A refund or a return settles an order by itself.</Text>
      <TextField
        label="How (optional)"
        hint="Kept in the order's history."
        maxLength={500}
        data-autofocus
        {...form.field('note')}
      />
    </FormDialog>
  );
}
