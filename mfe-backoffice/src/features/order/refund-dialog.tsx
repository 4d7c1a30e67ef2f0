import { refundOrder, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import { toFils } from '@afiya/contracts/common/amounts';
import { ApiError, useHost } from '@afiya/platform';
import { Checkbox, formatAed, Notice, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { PaidBackFields, readPaidBack } from '../../entities/order/paid-back-fields';
import { FormDialog } from '../../shared/forms/form';
import { fieldError, parseNumber, readAmount } from '../../shared/forms/number-parsing';
import { useEarlierTry } from '../../shared/forms/use-earlier-try';
import { useDone, useForm } from '../../shared/forms/use-form';
import { linesOf, UnitPicker, type Chosen } from './unit-picker';

function outcomeOf({ handling, cancellation }: ManagedOrder, wasCancelled: boolean): string {
  const refund = handling.refunds.at(-1);
  // One that comes off two payments is two entries, made at once.
  const amount = handling.refunds.reduce(
    (sum, each) =>
      sum + (each.at === refund?.at && each.reason === refund.reason ? each.amount.amount : 0),
    0,
  );
  const money = `${formatAed(amount)} is ${refund?.done ? 'refunded' : 'on its way back'}`;
  return cancellation && !wasCancelled
    ? `${money}, and the order is cancelled`
    : `${money}, with its credit note`;
}

/** Says what an earlier try, whose answer was lost, refunded. */
function earlierRefund({ handling }: ManagedOrder): ApiError {
  const amount = formatAed(handling.refunds.at(-1)?.amount.amount ?? 0);
  const message = `Your earlier refund of ${amount} went through, so this one was not made. Send it again only to refund that much more`;
  return new ApiError(409, { code: 'idempotency_conflict', message });
}

export function RefundDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const earlierTry = useEarlierTry();
  const { revalidate } = useRevalidator();
  const { reference_number: reference, items, handling, delivery_fee: fee } = order;
  const [chosen, setChosen] = useState<Chosen>({});
  const [wantsDelivery, setDelivery] = useState(false);
  const [typed, setTyped] = useState('');

  const most = items.map(
    ({ quantity }, at) =>
      quantity - (handling.units_refunded[at] ?? 0) - (handling.units_in_returns?.[at] ?? 0),
  );
  const isByHand = handling.refunds_by_hand ?? order.payment.kind === 'cash';
  const lines = linesOf(items, most, chosen);
  const countOf = (id: number) => lines.find((line) => line.variant_id === id)?.quantity ?? 0;
  const isInShop = ['placed', 'packed', 'ready_for_pickup'].includes(order.status);
  const leavesNothing =
    isInShop &&
    lines.length > 0 &&
    items.every(
      ({ variant, gift_worth }, at) =>
        countOf(variant.id) + (gift_worth ? 1 : 0) >= (most[at] ?? 0),
    );
  const hasFee = fee.amount > 0 && !handling.delivery_refunded;
  const delivery = hasFee && (wantsDelivery || leavesNothing);
  const namesParts = lines.length > 0 || delivery;

  const worth = items.reduce(
    (sum, { variant, total, quantity, gift_worth }, at) => {
      const line = {
        total: toFils(total.amount),
        quantity,
        refunded: handling.units_refunded[at] ?? 0,
        hasGift: Boolean(gift_worth),
      };
      return sum + refundForUnits(line, countOf(variant.id));
    },
    delivery ? toFils(fee.amount) : 0,
  );
  const left = handling.refundable.amount;
  const total = namesParts ? Math.min(worth / 100, left) : parseNumber(typed) || 0;

  const form = useForm(async ({ reason = '', restock, ...values }) => {
    const amount = namesParts ? total : readAmount('amount', typed);
    if (!amount) throw fieldError('amount', 'Choose items, or enter an amount');
    const what = namesParts ? { lines, delivery, restock: Boolean(restock) } : { amount };
    const attempt = `refund ${reference}`;
    const earlier = await earlierTry(refundOrder, attempt);
    if (earlier) throw earlierRefund(earlier.data);
    const { data } = await api
      .call(
        refundOrder,
        { params: { reference }, body: { ...what, reason, paid_back: readPaidBack(values) } },
        { attempt },
      )
      .catch(async (error: unknown) => {
        if (!(error instanceof ApiError && error.firstAnswer)) throw error;
        await revalidate();
        throw earlierRefund((error.firstAnswer as { data: ManagedOrder }).data);
      });
    await done(outcomeOf(data, order.status === 'cancelled'));
    onClose();
  });

  const warnings = [
    namesParts && worth / 100 > left && `Only ${formatAed(left)} of this order is left to refund.`,
    isInShop &&
      total === left &&
      `This is all that is left, so the order will be cancelled${namesParts ? '' : ' and its items go back in stock'}.`,
    order.payment.kind === 'cash'
      ? 'This order was paid in cash, so you hand the money back yourself.'
      : 'The money goes back the way it was paid.',
    'A refund cannot be undone.',
  ];

  return (
    <FormDialog
      title="Refund"
      state={form}
      submit={total > 0 ? `Refund ${formatAed(total)}` : 'Refund'}
      isDangerous
      onClose={onClose}
    >
      <UnitPicker items={items} most={most} chosen={chosen} onChange={setChosen} />
      {hasFee && (
        <Checkbox
          label={`The delivery fee, ${formatAed(fee.amount)}`}
          checked={delivery}
          disabled={leavesNothing}
          onChange={({ target }) => setDelivery(target.checked)}
        />
      )}
      {lines.length > 0 && <Checkbox name="restock" label="Put these units back in stock" />}
      {!namesParts && (
        <TextField
          label="Or an amount (AED)"
          hint={`Up to ${formatAed(left)}`}
          inputMode="decimal"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          {...form.field('amount')}
        />
      )}
      <TextField
        label="Reason"
        hint="The shopper sees it on the credit note"
        maxLength={200}
        {...form.field('reason')}
      />
      {isByHand && <PaidBackFields form={form} />}
      <Notice tone="warning">{warnings.filter(Boolean).join(' ')}</Notice>
    </FormDialog>
  );
}
