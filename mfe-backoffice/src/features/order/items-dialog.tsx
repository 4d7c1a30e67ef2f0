import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { Notice, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { LineEditor, lineName, type EditedLine } from '../../entities/order/line-editor';
import { FormDialog } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { parseNumber, readPercent } from '../../shared/forms/number-parsing';
import { useCorrection } from './use-correction';

export function ItemsDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const [before] = useState(() =>
    order.items.map(({ product, variant, quantity }) => ({
      variant_id: variant.id,
      name: lineName(product.name, variant.value),
      quantity,
    })),
  );
  const [lines, setLines] = useState<EditedLine[]>(before);
  const [percent, setPercent] = useState('');
  useStoredDraft('corrected items', () => (lines === before ? undefined : lines), setLines);
  const isAdding = lines.some(({ quantity }, at) => quantity > (before[at]?.quantity ?? 0));

  const { form, outcome } = useCorrection(
    order,
    onClose,
    {
      lines: lines.map(({ name, ...line }) => line),
      percent_off: parseNumber(percent) || undefined,
    },
    () => ({ percent_off: readPercent('percent_off', percent) ?? undefined }),
  );

  return (
    <FormDialog title="Edit items" state={form} submit="Save the order" onClose={onClose}>
      <LineEditor lines={lines} onChange={setLines} />
      {isAdding && (
        <TextField
          label="Discount on what you add (%)"
          hint={
            order.coupon_code
              ? `The code ${order.coupon_code} does not apply to it by itself`
              : 'Optional'
          }
          inputMode="decimal"
          value={percent}
          onChange={({ target }) => setPercent(target.value)}
          {...form.field('percent_off')}
        />
      )}
      {outcome}
      {order.status === 'packed' && (
        <Notice>Changing its items puts this order back in To pack.</Notice>
      )}
    </FormDialog>
  );
}
