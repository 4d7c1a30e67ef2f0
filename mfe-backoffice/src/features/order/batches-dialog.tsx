import {
  getBatchChoices,
  setOrderBatches,
  type BatchChoice,
} from '@afiya/contracts/backoffice/order-batches';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { useHost } from '@afiya/platform';
import { Notice, QuantityStepper, RadioGroup, Spinner, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { useDialogForm } from '../../shared/forms/use-dialog-form';
import { MutedText } from '../../shared/layout/panel';
import { Lines, SplitRow } from '../../shared/lists/list';
import { useQuote } from '../../shared/use-quote';
import { nameOfLine } from './return-dialogs';

/** What the line has, with the units that cannot be sent moved to the first batches that have room. */
export function suggest(choices: BatchChoice[]): number[] {
  const kept = choices.map(({ quantity, most }) => Math.min(quantity, most));
  const room = choices.reduce((sum, { most }, at) => sum + most - (kept[at] ?? 0), 0);
  let missing = choices.reduce((sum, { quantity }, at) => sum + quantity - (kept[at] ?? 0), 0);
  if (missing > room) return choices.map(({ quantity }) => quantity);
  return choices.map(({ most }, at) => {
    const more = Math.min(missing, most - (kept[at] ?? 0));
    missing -= more;
    return (kept[at] ?? 0) + more;
  });
}

export function BatchesDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const params = { reference: order.reference_number };
  const { answer, refusal } = useQuote([params, order.handling.batches], (_, signal) =>
    api.call(getBatchChoices, { params }, { signal }),
  );
  const [edits, setEdits] = useState<Record<string, number>>({});
  const lines = answer?.data.map(({ line_id, choices }) => {
    const suggested = suggest(choices);
    const batches = choices.map((choice, at) => {
      const key = `${line_id} ${choice.batch_id}`;
      return { ...choice, key, chosen: edits[key] ?? suggested[at] ?? 0 };
    });
    return { line_id, batches };
  });

  const form = useDialogForm(onClose, async () => {
    const chosen = (lines ?? []).map(({ line_id, batches }) => ({
      line_id,
      batches: batches.map(({ batch_id, chosen: quantity }) => ({ batch_id, quantity })),
    }));
    const { data } = await api.call(setOrderBatches, { params, body: { lines: chosen } });
    const { hold } = data.handling;
    return hold ? `The order is still held. ${hold.message}` : 'The batches are recorded';
  });

  return (
    <FormDialog
      title="Which batches are in the parcel?"
      state={form}
      submit="Save"
      onClose={onClose}
    >
      {refusal && <Notice tone="danger">{refusal}</Notice>}
      {!lines && !refusal && <Spinner />}
      {lines?.map(({ line_id, batches }) => {
        const units = batches.reduce((sum, { quantity }) => sum + quantity, 0);
        const room = batches.reduce((sum, { most }) => sum + most, 0);
        return (
          <RadioGroup key={line_id} legend={`${units} × ${nameOfLine(order, line_id)}`}>
            {batches.map(({ key, code, expires_on, quantity, most, chosen }) => (
              <SplitRow as="div" key={key}>
                <Lines>
                  <bdi>{code ?? 'Undated stock'}</bdi>
                  <MutedText>
                    {expires_on && `Best before ${shortDate(expires_on)}`}
                    {most === 0 && ' · Cannot be sent'}
                  </MutedText>
                </Lines>
                <QuantityStepper
                  min={0}
                  max={Math.max(most, quantity)}
                  label={`Units of ${code ?? 'undated stock'}`}
                  value={chosen}
                  onChange={(value) => {
                    setEdits({ ...edits, [key]: value });
                    form.clear();
                  }}
                />
              </SplitRow>
            ))}
            {room < units && (
              <Text size="sm" tone="danger">
                There are too few other units. Receive more, or change or cancel the order.
              </Text>
            )}
          </RadioGroup>
        );
      })}
    </FormDialog>
  );
}
