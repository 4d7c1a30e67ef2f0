import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { refundForUnits } from '@afiya/contracts/backoffice/refund-share';
import { advanceReturn, startReturn, type ReturnStep } from '@afiya/contracts/backoffice/returns';
import type { OrderReturn } from '@afiya/contracts/cart-checkout/order';
import { toFils } from '@afiya/contracts/common/amounts';
import type { ApiClient } from '@afiya/platform';
import {
  Checkbox,
  formatAed,
  RadioGroup,
  SelectField,
  Text,
  TextArea,
  TextField,
} from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { lineName } from '../../entities/order/line-editor';
import { PaidBackFields, readPaidBack } from '../../entities/order/paid-back-fields';
import { Fields, FormDialog } from '../../shared/forms/form';
import { readCount } from '../../shared/forms/number-parsing';
import { useDialogForm } from '../../shared/forms/use-dialog-form';
import { linesOf, UnitPicker, type Chosen } from './unit-picker';

interface Props {
  order: ManagedOrder;
  one: OrderReturn;
  onClose(): void;
}

/** How many of each item the shopper still has, and is not returning already. */
export function returnableOf({
  former_number,
  status,
  items,
  returns = [],
  handling,
}: ManagedOrder): number[] {
  const awaited = returns.flatMap((one) =>
    one.status === 'requested' || one.status === 'approved' ? one.lines : [],
  );
  return items.map(({ line_id }, at) =>
    status === 'delivered' && !former_number
      ? awaited.reduce(
          (left, line) => left - (line.line_id === line_id ? line.quantity : 0),
          handling.units?.[at]?.sent ?? 0,
        )
      : 0,
  );
}

export function nameOfLine({ items }: ManagedOrder, lineId: number): string {
  const item = items.find(({ line_id }) => line_id === lineId);
  return item ? lineName(item.product.name, item.variant.value) : '';
}

export function takeStep(
  api: ApiClient,
  { reference_number: reference }: ManagedOrder,
  { id }: OrderReturn,
  body: ReturnStep,
): Promise<{ data: ManagedOrder }> {
  return api.call(
    advanceReturn,
    { params: { reference, id }, body },
    { attempt: `${body.step} return ${id} of ${reference}` },
  );
}

export function StartReturnDialog({ order, onClose }: Omit<Props, 'one'>): ReactNode {
  const [chosen, setChosen] = useState<Chosen>({});
  const { reference_number: reference, items } = order;
  const most = returnableOf(order);
  const form = useDialogForm(onClose, async (api, { reason = '' }) => {
    await api.call(
      startReturn,
      { params: { reference }, body: { lines: linesOf(items, most, chosen), reason } },
      { attempt: `start a return of ${reference}` },
    );
    return 'The return is started';
  });
  return (
    <FormDialog title="Start a return" state={form} submit="Start the return" onClose={onClose}>
      <UnitPicker items={items} most={most} chosen={chosen} onChange={setChosen} />
      <TextArea
        label="Reason"
        hint="The shopper sees it on their order"
        rows={2}
        {...form.field('reason')}
      />
    </FormDialog>
  );
}

const ANSWERS = {
  approve: {
    verb: 'Approve',
    label: 'How it comes back (optional)',
    done: 'The return is approved',
  },
  decline: { verb: 'Decline', label: 'Why', done: 'The return is declined' },
};

export function AnswerDialog({
  order,
  one,
  step,
  onClose,
}: Props & { step: keyof typeof ANSWERS }): ReactNode {
  const { verb, label, done } = ANSWERS[step];
  const form = useDialogForm(onClose, (api, { reply = '' }) =>
    takeStep(api, order, one, { step, reply }).then(() => done),
  );
  return (
    <FormDialog title={`${verb} the return`} state={form} submit={verb} onClose={onClose}>
      <TextArea
        label={label}
        hint={`The shopper reads it${order.language === 'ar' ? ', and ordered in Arabic' : ''}`}
        rows={3}
        maxLength={500}
        {...form.field('reply')}
      />
    </FormDialog>
  );
}

/** Asked only where the units could be of more than one batch. */
function ReturnedBatch({ order, lineId }: { order: ManagedOrder; lineId: number }): ReactNode {
  const at = order.items.findIndex(({ line_id }) => line_id === lineId);
  const parts = order.handling.batches?.[at] ?? [];
  if (parts.every(({ quantity }) => quantity === order.handling.units?.[at]?.sent)) return null;
  return (
    <SelectField label="Batch on the packs" name={`batch ${lineId}`}>
      <option value="">Several, or not known</option>
      {parts.map(({ id, code }) => (
        <option key={id} value={id}>
          {code}
        </option>
      ))}
    </SelectField>
  );
}

export function ReceiveDialog({ order, one, onClose }: Props): ReactNode {
  const form = useDialogForm(onClose, async (api, values) => {
    const count = (name: string) => readCount(name, values[name]) ?? 0;
    const lines = one.lines.map(({ line_id }) => ({
      line_id,
      sellable: count(`sellable ${line_id}`),
      written_off: count(`written off ${line_id}`),
      batch_id: Number(values[`batch ${line_id}`]) || undefined,
    }));
    await takeStep(api, order, one, { step: 'receive', lines });
    return 'The return is received';
  });
  return (
    <FormDialog title="Receive the return" state={form} submit="Receive" onClose={onClose}>
      <Text>
        Count what arrived. Sellable units go back in stock, and any that did not arrive leave the
        return.
        {order.handling.batches && ' Units of a batch that is recalled or too old stay off sale.'}
      </Text>
      {one.lines.map(({ line_id, quantity }) => (
        <RadioGroup key={line_id} legend={`${nameOfLine(order, line_id)}, ${quantity} expected`}>
          <Fields least={120}>
            <TextField
              label="Sellable"
              inputMode="numeric"
              defaultValue={quantity}
              {...form.field(`sellable ${line_id}`)}
            />
            <TextField
              label="Written off"
              inputMode="numeric"
              defaultValue={0}
              {...form.field(`written off ${line_id}`)}
            />
          </Fields>
          <ReturnedBatch order={order} lineId={line_id} />
        </RadioGroup>
      ))}
    </FormDialog>
  );
}

export function ReturnRefundDialog({ order, one, onClose }: Props): ReactNode {
  const { items, handling, delivery_fee: fee } = order;
  const [delivery, setDelivery] = useState(false);
  const worth = items.reduce(
    (sum, { line_id, total, quantity, gift_worth }, at) => {
      const units = one.lines.find((line) => line.line_id === line_id)?.quantity ?? 0;
      return (
        sum +
        refundForUnits(
          {
            total: toFils(total.amount),
            quantity,
            refunded: handling.units_refunded[at] ?? 0,
            hasGift: Boolean(gift_worth),
          },
          units,
        )
      );
    },
    delivery ? toFils(fee.amount) : 0,
  );
  const amount = formatAed(Math.min(worth / 100, handling.refundable.amount));

  const form = useDialogForm(onClose, async (api, values) => {
    const { data } = await takeStep(api, order, one, {
      step: 'refund',
      delivery,
      paid_back: readPaidBack(values),
    });
    const money = formatAed(data.returns?.[one.id - 1]?.refunded?.amount ?? 0);
    return `${money} is ${data.payment.refunding ? 'on its way back' : 'refunded'}`;
  });
  return (
    <FormDialog
      title="Refund the return"
      state={form}
      submit={`Refund ${amount}`}
      isDangerous
      onClose={onClose}
    >
      <Text>
        The shopper gets back what these items cost, with a credit note. A refund cannot be undone.
      </Text>
      {fee.amount > 0 && !handling.delivery_refunded && (
        <Checkbox
          label={`Also the delivery fee, ${formatAed(fee.amount)}`}
          checked={delivery}
          onChange={({ target }) => setDelivery(target.checked)}
        />
      )}
      {handling.refunds_by_hand && <PaidBackFields form={form} />}
    </FormDialog>
  );
}
