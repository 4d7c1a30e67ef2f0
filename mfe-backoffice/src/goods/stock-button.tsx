import { LOW_STOCK } from '@afiya/contracts/backoffice/limits';
import { updateVariant } from '@afiya/contracts/backoffice/variants';
import { isRefusal, useHost } from '@afiya/platform';
import { Button, color, SelectField, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { Fields, FormDialog } from '../forms/form';
import { useDialog } from '../forms/kept-work';
import { readCount, wrongField } from '../forms/typed-numbers';
import { useDone, useForm } from '../forms/use-form';
import { figure } from '../frame/words';

interface Props {
  name: string;
  variants: { id: number; value: string; stock: number | null }[];
}

const REASONS = {
  received: 'Units arrived: add them',
  lost: 'Damaged or lost: take them off',
  counted: 'I counted: set what is left to sell',
};

function StockDialog({ name, variants, onClose }: Props & { onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();
  // A count is checked against the figures that were on show, until the API says that they moved.
  const [asOpened, setAsOpened] = useState<Props['variants'] | null>(variants);
  const shown = asOpened ?? variants;
  const [typed, setTyped] = useState<Record<number, string>>({});

  const isBlank = Object.values(typed).every((units) => !units.trim());

  const form = useForm(async ({ reason }) => {
    const entries = shown.flatMap((variant) => {
      const units = readCount(`${variant.id}-units`, typed[variant.id]);
      return units === null ? [] : [{ ...variant, units }];
    });
    if (entries.length === 0) throw wrongField(`${shown[0]?.id}-units`, 'Enter a number of units');
    for (const { id, stock, units } of entries) {
      const body =
        reason === 'counted'
          ? { stock: units, stock_was: stock }
          : { stock_change: reason === 'lost' ? -units : units };
      await api.call(updateVariant, { params: { id }, body }).catch(async (error: unknown) => {
        if (!isRefusal(error)) throw error;
        await revalidate();
        setAsOpened(null);
        throw wrongField(`${id}-units`, Object.values(error.errors)[0]?.[0] ?? error.message);
      });
      // If a later variant is refused, this one is not added a second time.
      setTyped((all) => ({ ...all, [id]: '' }));
    }
    await done(`The stock of ${name} is updated`);
    onClose();
  });

  return (
    <FormDialog title={name} state={form} submit="Update stock" onClose={onClose}>
      <SelectField
        label="What happened"
        name="reason"
        defaultValue={shown.every(({ stock }) => stock === null) ? 'counted' : 'received'}
      >
        {Object.entries(REASONS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      <Fields least={150}>
        {shown.map(({ id, value, stock }, at) => (
          <TextField
            key={id}
            label={value || 'Units'}
            hint={stock === null ? 'Not counted' : `${figure(stock)} to sell now`}
            inputMode="numeric"
            data-autofocus={at === 0 || undefined}
            value={typed[id] ?? ''}
            onChange={({ target }) => {
              setTyped({ ...typed, [id]: target.value });
              if (isBlank) form.clear();
            }}
            {...form.field(`${id}-units`)}
          />
        ))}
      </Fields>
    </FormDialog>
  );
}

const LOOKS = {
  out: { background: color.dangerSoft, color: color.danger },
  low: { background: color.saffronSoft, color: color.saffronInk },
  fine: { background: color.ground, color: color.ink },
};

const Level = styled(Button)<{ level: keyof typeof LOOKS }>(({ level }) => ({
  ...LOOKS[level],
  paddingInline: 12,
  borderColor: color.line,
  fontSize: '.8125rem',
  whiteSpace: 'nowrap',
}));

/** Shows how the stock stands, and opens the dialog that changes it. */
export function StockButton({ name, variants }: Props): ReactNode {
  const [isOpen, setOpen] = useDialog(`stock ${variants[0]?.id}`);
  const counts = variants.flatMap(({ stock }) => (stock === null ? [] : [Math.max(stock, 0)]));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const isOut = total === 0 && counts.length === variants.length;
  const level = isOut ? 'out' : Math.min(...counts) <= LOW_STOCK ? 'low' : 'fine';
  const text = isOut
    ? 'None left'
    : counts.length > 0
      ? `${figure(total)} in stock`
      : 'Not counted';
  return (
    <>
      <Level
        variant="quiet"
        size="sm"
        level={level}
        aria-label={`${text}: update the stock of ${name}`}
        onClick={() => setOpen(true)}
      >
        {text}
      </Level>
      {isOpen && <StockDialog name={name} variants={variants} onClose={() => setOpen(false)} />}
    </>
  );
}
