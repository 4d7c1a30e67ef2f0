import {
  checkGift,
  createGift,
  updateGift,
  type GiftTerms,
  type ManagedGift,
} from '@afiya/contracts/backoffice/gifts';
import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { listProducts } from '@afiya/contracts/catalog/endpoints';
import { useHost } from '@afiya/platform';
import { Checkbox, Notice, SelectField, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ProductFinder } from '../../entities/product/product-finder';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { FormDialog } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { missing, readAmount } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';
import { DayFields, daysOf } from './day-fields';
import { Remarks } from './remarks';

function termsOf(values: Record<string, string>): GiftTerms {
  return {
    variant_id:
      Number(values.variant_id) || missing('variant_id', 'Find the product to give, and choose it'),
    min_total:
      readAmount('min_total', values.min_total) ??
      missing('min_total', 'Say what a cart must come to'),
    ...daysOf(values),
    paused: Boolean(values.paused),
  };
}

export function GiftDialog({ gift, onClose }: { gift?: ManagedGift; onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [variants, setVariants] = useState(gift ? [{ id: gift.variant_id, name: gift.name }] : []);
  const [problem, setProblem] = useState('');
  useStoredDraft(`variants ${gift?.id ?? ''}`, () => variants, setVariants);

  const form = useForm(async (values) => {
    const body = termsOf(values);
    await (gift
      ? api.call(updateGift, { params: { id: gift.id }, body })
      : api
          .call(createGift, { body }, { attempt: 'new gift' })
          .catch(
            ifAlreadyCreated(
              createGift,
              ({ data }) =>
                `An earlier try went through, and added ${data.name} as it was typed then. Nothing more is saved: edit that gift in the list, or add another.`,
            ),
          ));
    await done('The gift is saved');
    onClose();
  });

  async function choose([chosen]: ChosenProduct[]): Promise<void> {
    const list = await api
      .call(listProducts, { query: { ids: `${chosen?.id}` } })
      .catch(() => null);
    const product = list?.data[0];
    setProblem(
      product ? '' : 'That product could not be read. Check your connection, and choose it again.',
    );
    if (!product) return;
    form.clear('variant_id');
    setVariants(
      product.variants.map(({ id, value }) => ({
        id,
        name: value ? `${product.name} (${value})` : product.name,
      })),
    );
  }

  return (
    <FormDialog
      title={gift ? 'Free gift' : 'New gift'}
      state={form}
      submit={gift ? 'Save' : 'Add gift'}
      onClose={onClose}
    >
      <ProductFinder
        // A choice empties the search.
        key={variants[0]?.id}
        label={variants.length > 0 ? 'Find another product' : 'Find a product'}
        within={{}}
        chosen={[]}
        room={1}
        verb="Choose"
        onAdd={choose}
      />
      {problem && <Notice tone="danger">{problem}</Notice>}
      <SelectField
        key={`of ${variants[0]?.id}`}
        label="Gift"
        autoFocus={variants.length > 0}
        {...form.field('variant_id')}
      >
        {variants.length === 0 && <option value="">None chosen yet</option>}
        {variants.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Smallest cart (AED)"
        hint="The goods after discounts, without delivery."
        inputMode="decimal"
        defaultValue={gift?.min_total.amount}
        {...form.field('min_total')}
      />
      <DayFields form={form} saved={gift} />
      {gift && (
        <Checkbox
          name="paused"
          label="Pause it: no cart gets it"
          defaultChecked={gift.state === 'paused'}
        />
      )}
      <Remarks
        held={variants}
        ask={(client, values, signal) =>
          client.call(checkGift, { body: { terms: termsOf(values), id: gift?.id } }, { signal })
        }
      />
    </FormDialog>
  );
}
