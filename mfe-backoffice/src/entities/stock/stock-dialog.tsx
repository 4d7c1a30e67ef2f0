import { updateVariant, type VariantTerms } from '@afiya/contracts/backoffice/variants';
import { isRefusal, useHost } from '@afiya/platform';
import { Checkbox, SelectField, Text, TextField, TextLink } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { formatCount } from '../../shared/formatting';
import { firstAnswerOf } from '../../shared/forms/already-created';
import { Fields, FormDialog } from '../../shared/forms/form';
import { fieldError, readCount } from '../../shared/forms/number-parsing';
import { useEarlierTry } from '../../shared/forms/use-earlier-try';
import { useDone, useForm } from '../../shared/forms/use-form';
import { BATCHES, STOCK_HISTORY } from '../../shared/layout/admin-sections';

export interface Stocked {
  /** Given when `variants` are all of a product's. */
  productId?: number;
  name: string;
  variants: { id: number; value: string; stock: number | null; oversell?: boolean }[];
}

const REASONS = {
  received: 'Units arrived: add them',
  lost: 'Damaged or lost: take them off',
  counted: 'I counted: set what is left to sell',
};

const stockLabel = ({ stock, oversell }: Stocked['variants'][number]): string =>
  stock === null
    ? 'Not counted'
    : `${formatCount(stock)} to sell now${oversell ? ', and keeps selling at 0' : ''}`;

const wentThrough = ({ stock }: VariantTerms): string =>
  `An earlier try went through, and made the stock ${stock ?? 'not counted'}. This figure is not in it yet`;

export function StockDialog({
  productId,
  name,
  variants,
  onClose,
}: Stocked & { onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const earlierTry = useEarlierTry();
  const { revalidate } = useRevalidator();
  // A new count is sent with the stock that was on screen, until the API answers that the stock has
  // changed.
  const [asOpened, setAsOpened] = useState<Stocked['variants'] | null>(variants);
  const shown = asOpened ?? variants;
  const [reason, setReason] = useState(
    shown.every(({ stock }) => stock === null) ? 'counted' : 'received',
  );
  const [typed, setTyped] = useState<Record<number, string>>({});
  const isBlank = Object.values(typed).every((units) => !units.trim());

  async function refused(id: number, error: unknown): Promise<never> {
    if (!isRefusal(error) || error.status === 401) throw error;
    await revalidate();
    setAsOpened(null);
    const first = firstAnswerOf(updateVariant, error)?.data;
    throw fieldError(
      `${id}-units`,
      first ? wentThrough(first) : (Object.values(error.errors)[0]?.[0] ?? error.message),
    );
  }

  const form = useForm(async ({ sells_on, stock_note }) => {
    const note = stock_note?.trim() ? { stock_note } : {};
    const entries = shown.flatMap((variant) => {
      const units = readCount(`${variant.id}-units`, typed[variant.id]);
      return units === null ? [] : [{ ...variant, units }];
    });
    if (entries.length === 0) throw fieldError(`${shown[0]?.id}-units`, 'Enter a number of units');
    const ofSellingOn: VariantTerms[] = [];
    for (const { id, stock, oversell, units } of entries) {
      const body =
        reason === 'counted'
          ? { stock: units, stock_was: stock, ...(oversell && sells_on && { oversell }) }
          : { stock_change: reason === 'lost' ? -units : units };
      const attempt = `stock ${id}`;
      const earlier = await earlierTry(updateVariant, attempt);
      if (earlier) throw fieldError(`${id}-units`, wentThrough(earlier.data));
      const { data } = await api
        .call(updateVariant, { params: { id }, body: { ...body, ...note } }, { attempt })
        .catch((error: unknown) => refused(id, error));
      if (oversell) ofSellingOn.push(data);
      // Clear this field, so that it is not added again if a later variant is refused and the form
      // is sent again.
      setTyped((all) => ({ ...all, [id]: '' }));
    }
    const stops = ofSellingOn.some(({ oversell }) => !oversell);
    await done(`The stock of ${name} is updated${stops ? ', and it now stops selling at 0' : ''}`);
    onClose();
  });

  const subject = productId ? `product=${productId}` : `variant=${variants[0]?.id}`;
  return (
    <FormDialog title={name} state={form} submit="Update stock" onClose={onClose}>
      <SelectField
        label="What happened"
        value={reason}
        onChange={({ target }) => {
          setReason(target.value);
          form.clear();
        }}
      >
        {Object.entries(REASONS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      <Fields least={150}>
        {shown.map((variant, at) => (
          <TextField
            key={variant.id}
            label={variant.value || 'Units'}
            hint={stockLabel(variant)}
            inputMode="numeric"
            data-autofocus={at === 0 || undefined}
            value={typed[variant.id] ?? ''}
            onChange={({ target }) => {
              setTyped({ ...typed, [variant.id]: target.value });
              if (isBlank) form.clear();
            }}
            {...form.field(`${variant.id}-units`)}
          />
        ))}
      </Fields>
      {reason === 'counted' && shown.some(({ oversell }) => oversell) && (
        <Checkbox
          name="sells_on"
          label="Keep selling at 0"
          hint="Otherwise your count is the limit, and it stops selling at 0."
        />
      )}
      <TextField
        label="Note (optional)"
        hint="Kept in the history, such as a supplier's delivery number."
        maxLength={200}
        {...form.field('stock_note')}
      />
      <Text size="sm">
        <TextLink to={`${STOCK_HISTORY}?${subject}`} onClick={onClose}>
          See the history of this stock
        </TextLink>
        {' · '}
        <TextLink to={productId ? `${BATCHES}?product=${productId}` : BATCHES} onClick={onClose}>
          Receive a batch with its date
        </TextLink>
      </Text>
    </FormDialog>
  );
}
