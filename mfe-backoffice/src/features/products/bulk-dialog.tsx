import { changeProducts } from '@afiya/contracts/backoffice/products';
import { useHost } from '@afiya/platform';
import { SelectField, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../shared/forms/form';
import { missing, readPercent } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';
import { pluralise } from '../../shared/formatting';

const CHANGES = {
  sale: ['Put on sale', {}],
  endSale: ['End the sale', { percent_off: null }],
  offer: ['Start Buy 1 Get 1', { buy_one_get_one: true }],
  endOffer: ['End Buy 1 Get 1', { buy_one_get_one: false }],
  publish: ['Publish', { status: 'live' }],
  draft: ['Turn into drafts', { status: 'draft' }],
} as const;

interface Props {
  ids: number[];
  onDone(): void;
  onClose(): void;
}

export function BulkDialog({ ids, onDone, onClose }: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [choice, setChoice] = useState<keyof typeof CHANGES>('sale');
  const [label, change] = CHANGES[choice];
  const form = useForm(async ({ percent_off }) => {
    const sale = choice === 'sale' && {
      percent_off:
        readPercent('percent_off', percent_off) ??
        missing('percent_off', 'Say how much the sale takes off'),
    };
    const { products } = await api.call(
      changeProducts,
      { body: { ids, ...change, ...sale } },
      { attempt: 'change products' },
    );
    await done(`Changed ${pluralise(products, 'product')}`);
    onDone();
  });
  return (
    <FormDialog
      title={`Change ${pluralise(ids.length, 'product')}`}
      state={form}
      submit={label}
      onClose={onClose}
    >
      <SelectField
        label="What to do"
        data-autofocus
        value={choice}
        onChange={({ target }) => setChoice(target.value as typeof choice)}
      >
        {Object.entries(CHANGES).map(([value, [text]]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </SelectField>
      {choice === 'sale' && (
        <TextField
          label="Percent off"
          hint="Off each variant's regular price. It replaces any sale price."
          inputMode="decimal"
          {...form.field('percent_off')}
        />
      )}
    </FormDialog>
  );
}
