import { refundOrder, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { useHost } from '@afiya/platform';
import { Checkbox, formatAed, Notice, SelectField, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../forms/form';
import { numberIn, readAmount, wrongField } from '../../forms/typed-numbers';
import { useDone, useForm } from '../../forms/use-form';
import { Quiet } from '../../frame/panel';
import { Lines } from '../../lists/list';

const Line = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) 92px',
  alignItems: 'center',
  gap: 12,
});

/** `randomUUID` is missing on plain HTTP, where a shop may be tried out. */
const newKey = (): string => crypto.getRandomValues(new BigUint64Array(2)).join('-');

export function RefundDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { handling, delivery_fee: fee } = order;
  // One key for the dialog, so that sending again after a lost answer refunds once.
  const [key] = useState(newKey);
  const [units, setUnits] = useState<Record<number, number>>({});
  const [delivery, setDelivery] = useState(false);
  const [typed, setTyped] = useState('');

  const items = order.items.map((item, at) => {
    const refunded = handling.units_refunded[at] ?? 0;
    const chosen = units[item.variant.id] ?? 0;
    const line = { total: toFils(item.total.amount), quantity: item.quantity, refunded };
    return { ...item, chosen, left: item.quantity - refunded, worth: refundForUnits(line, chosen) };
  });
  const lines = items.flatMap(({ variant, chosen }) =>
    chosen > 0 ? [{ variant_id: variant.id, quantity: chosen }] : [],
  );
  const namesParts = lines.length > 0 || delivery;
  const parts = items.reduce((sum, { worth }) => sum + worth, delivery ? toFils(fee.amount) : 0);
  const total = namesParts ? parts / 100 : numberIn(typed) || 0;

  const form = useForm(async ({ reason = '', restock }) => {
    const amount = namesParts ? total : readAmount('amount', typed);
    if (!amount) throw wrongField('amount', 'Choose items, or enter an amount');
    const what = namesParts ? { lines, delivery, restock: Boolean(restock) } : { amount };
    await api.call(refundOrder, {
      params: { reference: order.reference_number },
      body: { ...what, reason, idempotency_key: key },
    });
    await done('The refund is recorded, with its credit note');
    onClose();
  });

  return (
    <FormDialog
      title="Refund"
      state={form}
      submit={`Refund ${formatAed(total)}`}
      isDangerous
      onClose={onClose}
    >
      {items
        .filter(({ left }) => left > 0)
        .map(({ product, variant, chosen, left }) => (
          <Line key={variant.id}>
            <Lines>
              <bdi>{product.name}</bdi>
              <Quiet>{[variant.value, `up to ${left}`].filter(Boolean).join(' · ')}</Quiet>
            </Lines>
            <SelectField
              label={null}
              aria-label={`Units of ${product.name} ${variant.value}`.trim()}
              value={chosen}
              onChange={({ target }) => setUnits({ ...units, [variant.id]: Number(target.value) })}
            >
              {Array.from({ length: left + 1 }, (_, count) => (
                <option key={count}>{count}</option>
              ))}
            </SelectField>
          </Line>
        ))}
      {fee.amount > 0 && !handling.delivery_refunded && (
        <Checkbox
          label={`The delivery fee, ${formatAed(fee.amount)}`}
          checked={delivery}
          onChange={({ target }) => setDelivery(target.checked)}
        />
      )}
      {lines.length > 0 && <Checkbox name="restock" label="Put these units back in stock" />}
      {!namesParts && (
        <TextField
          label="Or an amount (AED)"
          hint={`Up to ${formatAed(handling.refundable.amount)}`}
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
      <Notice tone="warning">
        {order.payment.provider === PROVIDER.cash
          ? 'This order was paid in cash, so you hand the money back yourself.'
          : 'The money goes back the way it was paid.'}{' '}
        A refund cannot be undone.
      </Notice>
    </FormDialog>
  );
}
