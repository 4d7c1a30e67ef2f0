import { recordRemittance, type CashOwed } from '@afiya/contracts/backoffice/cash';
import { toFils } from '@afiya/contracts/common/amounts';
import { isRefusal, useHost } from '@afiya/platform';
import { Checkbox, fontSize, formatAed, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { pluralise, shortDate } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { missing, readAmount } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';
import { MutedText } from '../../shared/layout/panel';
import { Lines } from '../../shared/lists/list';
import { RowCheckbox } from '../../shared/lists/row-checkbox';

const Parcels = styled.ul({
  display: 'grid',
  gap: 14,
  padding: 0,
  listStyle: 'none',
  fontSize: fontSize.sm,
  '& label > div': { flex: 1 },
});

export function RemittanceDialog({
  owed: { courier, orders, count },
  onClose,
}: {
  owed: CashOwed;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();
  const all = orders.map(({ reference }) => reference);
  const [ticked, setTicked] = useState(all);
  const chosen = orders.filter(({ reference }) => ticked.includes(reference));
  const collected = chosen.reduce((sum, { amount }) => sum + toFils(amount.amount), 0) / 100;

  const form = useForm(async ({ received: typed, note }) => {
    const received =
      readAmount('received', typed) ?? missing('received', 'Enter what you were given');
    const body = { courier, references: chosen.map(({ reference }) => reference), received, note };
    await api
      .call(recordRemittance, { body }, { attempt: `remittance of ${courier}` })
      .catch(async (error: unknown) => {
        if (isRefusal(error) && error.status === 409) await revalidate();
        throw error;
      });
    await done(`${formatAed(received)} from ${courier} is recorded`);
    onClose();
  });

  return (
    <FormDialog title={`Cash from ${courier}`} state={form} submit="Record" onClose={onClose}>
      <TextField
        label="You received (AED)"
        hint={`${formatAed(collected)} was collected for the ${pluralise(chosen.length, 'ticked order')}`}
        inputMode="decimal"
        {...form.field('received')}
      />
      <TextField
        label="Note"
        hint="Needed if the two differ, as when the courier keeps its fees"
        maxLength={200}
        {...form.field('note')}
      />
      <Checkbox
        label={count > all.length ? `The oldest ${all.length} of ${count} orders` : 'All orders'}
        checked={chosen.length === all.length}
        onChange={({ target }) => setTicked(target.checked ? all : [])}
      />
      <Parcels aria-label="Orders">
        {orders.map(({ reference, tracking_number, delivered_at, amount }) => (
          <li key={reference}>
            <RowCheckbox>
              <input
                type="checkbox"
                checked={ticked.includes(reference)}
                onChange={({ target }) =>
                  setTicked(
                    target.checked
                      ? [...ticked, reference]
                      : ticked.filter((each) => each !== reference),
                  )
                }
              />
              <Lines>
                {reference}
                <MutedText>
                  {[shortDate(delivered_at), tracking_number].filter(Boolean).join(' · ')}
                </MutedText>
              </Lines>
              {formatAed(amount.amount)}
            </RowCheckbox>
          </li>
        ))}
      </Parcels>
    </FormDialog>
  );
}
