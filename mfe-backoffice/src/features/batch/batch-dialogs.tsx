import { MAX_BATCH_CODE_LENGTH } from '@afiya/contracts/backoffice/batch-fields';
import {
  countBatch,
  updateBatch,
  writeOffBatch,
  type ManagedBatch,
} from '@afiya/contracts/backoffice/batches';
import { recallBatch } from '@afiya/contracts/backoffice/recalls';
import { Text, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount, pluralise, shortDate } from '../../shared/formatting';
import { Fields, FormDialog } from '../../shared/forms/form';
import { fieldError, missing, readCount } from '../../shared/forms/number-parsing';
import { useDialogForm } from '../../shared/forms/use-dialog-form';
import { useEarlierTry } from '../../shared/forms/use-earlier-try';
import type { FormState } from '../../shared/forms/use-form';

interface Props {
  batch: ManagedBatch;
  onClose(): void;
}

const unitsIn = (typed?: string): number =>
  readCount('quantity', typed) ?? missing('quantity', 'Enter a number of units');

function Reason({ form, preset }: { form: FormState; preset?: string }): ReactNode {
  return (
    <TextField
      label="Reason"
      hint="Kept in the stock history."
      maxLength={200}
      defaultValue={preset}
      {...form.field('reason')}
    />
  );
}

export function CountDialog({ batch: { id, code, quantity, held }, onClose }: Props): ReactNode {
  const form = useDialogForm(onClose, async (api, { quantity: typed, reason = '' }) => {
    const body = { quantity: unitsIn(typed), quantity_was: quantity + held, reason };
    const { data } = await api.call(
      countBatch,
      { params: { id }, body },
      { attempt: `count batch ${id}` },
    );
    return `Batch ${code} has ${pluralise(data.quantity + data.held, 'unit')}`;
  });
  const inOrders = held > 0 ? `, including ${formatCount(held)} in unsent orders` : '';
  return (
    <FormDialog
      title={`Count batch ${code}`}
      state={form}
      submit="Save the count"
      onClose={onClose}
    >
      <TextField
        label="Units in the shop"
        hint={`There should be ${formatCount(quantity + held)}${inOrders}.`}
        inputMode="numeric"
        data-autofocus
        {...form.field('quantity')}
      />
      <Reason form={form} preset="Stock count" />
    </FormDialog>
  );
}

const WRITE_OFF_REASONS: Record<string, string> = {
  too_old: 'Too old to sell',
  recalled: 'Recalled',
};

export function WriteOffDialog({
  batch: { id, code, quantity, state },
  onClose,
}: Props): ReactNode {
  const earlierTry = useEarlierTry();
  const form = useDialogForm(onClose, async (api, { quantity: typed, reason = '' }) => {
    const [body, attempt] = [{ quantity: unitsIn(typed), reason }, `write off batch ${id}`];
    if (await earlierTry(writeOffBatch, attempt))
      throw fieldError(
        'quantity',
        'An earlier try went through. Send this again only to write off more',
      );
    await api.call(writeOffBatch, { params: { id }, body }, { attempt });
    return `${pluralise(body.quantity, 'unit')} of batch ${code} written off`;
  });
  return (
    <FormDialog
      title={`Write off from batch ${code}`}
      state={form}
      submit="Write off"
      onClose={onClose}
    >
      <TextField
        label="Units"
        hint={`Of the ${formatCount(quantity)} that no order holds.`}
        inputMode="numeric"
        defaultValue={state === 'on_sale' ? undefined : quantity}
        data-autofocus
        {...form.field('quantity')}
      />
      <Reason form={form} preset={WRITE_OFF_REASONS[state]} />
    </FormDialog>
  );
}

export function CorrectDialog({ batch, onClose }: Props): ReactNode {
  const form = useDialogForm(onClose, async (api, { code, expires_on, reason }) => {
    const body = { code, expires_on, reason };
    const { data } = await api.call(updateBatch, { params: { id: batch.id }, body });
    return `Batch ${data.code} is best before ${shortDate(data.expires_on)}`;
  });
  return (
    <FormDialog title={`Correct batch ${batch.code}`} state={form} submit="Save" onClose={onClose}>
      <Text>Orders that have this batch show the new code and date too.</Text>
      <Fields least={160}>
        <TextField
          label="Batch code"
          maxLength={MAX_BATCH_CODE_LENGTH}
          defaultValue={batch.code}
          data-autofocus
          {...form.field('code')}
        />
        <TextField
          label="Best before"
          maxLength={40}
          defaultValue={shortDate(batch.expires_on)}
          {...form.field('expires_on')}
        />
      </Fields>
      <Reason form={form} />
    </FormDialog>
  );
}

export function RecallDialog({ batch: { id, code, name }, onClose }: Props): ReactNode {
  const form = useDialogForm(onClose, async (api, { reason }) => {
    const { data } = await api.call(recallBatch, { params: { id }, body: { reason } });
    return `Batch ${code} is recalled: ${pluralise(data.held.length, 'order')} held, and ${formatCount(data.orders.length)} sent with it`;
  });
  return (
    <FormDialog
      title={`Recall batch ${code}?`}
      state={form}
      submit="Recall the batch"
      isDangerous
      onClose={onClose}
    >
      <Text>
        This batch of <bdi>{name}</bdi> goes off sale at once, and unsent orders that have it are
        held. Nobody is e-mailed until you have read the message.
      </Text>
      <TextField
        label="Reason (optional)"
        hint="Only staff see it."
        maxLength={200}
        {...form.field('reason')}
      />
    </FormDialog>
  );
}
