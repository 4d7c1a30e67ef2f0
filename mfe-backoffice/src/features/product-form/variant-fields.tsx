import { gtinOf } from '@afiya/contracts/catalog/gtin';
import {
  Button,
  Checkbox,
  color,
  Icon,
  IconButton,
  plusIcon,
  radius,
  Row,
  TextField,
  trashIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { use, useState, type ChangeEvent, type ReactNode } from 'react';
import { IN_ARABIC } from '../../shared/arabic';
import { HasArabic, Translated } from '../../shared/forms/translated';
import { MutedText, Panel, WIDE } from '../../shared/layout/panel';
import { newVariant, type VariantDraft } from './product-draft';
import type { Editing } from './use-product-draft';

const Group = styled.fieldset<{ boxed: boolean }>(({ boxed }) => ({
  display: 'grid',
  gap: boxed ? 4 : 12,
  ...(boxed && { padding: '12px 10px 4px', borderRadius: radius.md, background: color.ground }),
  '& label': { fontSize: '.875rem' },
}));

/** With `nameAbove`, the variant's name has a row of its own, which it shares with its Arabic. */
const Terms = styled.div<{ nameAbove: boolean }>(({ nameAbove }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(3,minmax(0,1fr))',
  gap: 10,
  '& > :first-of-type': { gridColumn: 'span 3' },
  '& input': { paddingInline: 10 },
  [WIDE]: nameAbove
    ? {}
    : {
        gridTemplateColumns: '3fr 2fr 2fr 2fr',
        '& > :first-of-type': { gridColumn: 'auto' },
      },
}));

const Codes = styled.div({
  display: 'grid',
  gridTemplateColumns: 'repeat(2,minmax(0,1fr))',
  gap: 10,
  '& input': { paddingInline: 10 },
});

const Warning = styled.span({ color: color.saffronInk, overflowWrap: 'anywhere' });

type Typed = 'value' | 'value_ar' | 'sku' | 'barcode' | 'shelf_price' | 'reduced_price' | 'stock';

function Variant({
  editing: { draft, form, set, warnings },
  variant,
  at,
}: {
  editing: Editing;
  variant: VariantDraft;
  at: number;
}): ReactNode {
  const hasArabic = use(HasArabic);
  const label = draft.option_name || 'Variant';
  const isOneOfMany = draft.variants.length > 1;
  const shared = warnings.find(({ sku }) => sku.toLowerCase() === variant.sku.trim().toLowerCase());
  const isNoGtin = variant.barcode.trim() !== '' && !gtinOf(variant.barcode);
  const change = (changes: Partial<VariantDraft>) =>
    set({
      variants: draft.variants.map((each, place) =>
        place === at ? { ...variant, ...changes } : each,
      ),
    });
  const typed = (name: Typed) => ({
    ...form.field(`variants.${at}.${name}`),
    value: variant[name] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  });
  const ticked = (name: 'buy_one_get_one' | 'oversell') => ({
    checked: variant[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.checked }),
  });
  const remove = (): void => {
    // Errors are stored by position, and the positions are about to change.
    form.clear();
    set({
      variants: draft.variants.filter((_, place) => place !== at),
      pictures: draft.pictures.map((each) =>
        each.of === variant.key ? { ...each, of: null } : each,
      ),
    });
  };

  return (
    <Group boxed={isOneOfMany} aria-label={variant.value || `Variant ${at + 1}`}>
      <Terms nameAbove={hasArabic}>
        <Translated
          arabic={
            <TextField
              label={`${label} in Arabic`}
              optional
              {...IN_ARABIC}
              {...typed('value_ar')}
            />
          }
        >
          <TextField
            label={label}
            optional={!isOneOfMany}
            placeholder="60 capsules"
            {...typed('value')}
          />
        </Translated>
        <TextField
          label="Price (AED)"
          inputMode="decimal"
          onInput={() => form.clear(`variants.${at}.reduced_price`)}
          {...typed('shelf_price')}
        />
        <TextField
          label="Sale price"
          inputMode="decimal"
          placeholder="No sale"
          {...typed('reduced_price')}
        />
        <TextField
          label="Stock"
          inputMode="numeric"
          placeholder="Not counted"
          {...typed('stock')}
        />
      </Terms>
      <Codes>
        <TextField
          label="SKU"
          hint={shared && <Warning>{shared.message}</Warning>}
          {...typed('sku')}
        />
        <TextField
          label="Barcode"
          inputMode="numeric"
          placeholder="EAN or UPC"
          hint={isNoGtin && <Warning>Not a valid GTIN, so Google will not get it</Warning>}
          {...typed('barcode')}
        />
      </Codes>
      <Row spread gap={0}>
        <Row gap={12}>
          <Checkbox label="Buy 1 Get 1" {...ticked('buy_one_get_one')} />
          {variant.stock !== '' && <Checkbox label="Keep selling at 0" {...ticked('oversell')} />}
        </Row>
        {isOneOfMany && (
          <IconButton
            label={`Remove ${variant.value || 'this variant'}`}
            icon={trashIcon}
            onClick={remove}
          />
        )}
      </Row>
    </Group>
  );
}

export function VariantFields({ editing }: { editing: Editing }): ReactNode {
  const { draft, form, set } = editing;
  // A lone variant's option is shown to shoppers too, so its Arabic must be within reach.
  const [hadOption] = useState(draft.option_name !== '');
  const hasOption = (use(HasArabic) && hadOption) || draft.variants.length > 1;
  return (
    <Panel
      title="Price and stock"
      aside={draft.zero_rated ? 'Prices have no VAT' : 'Prices include 5% VAT'}
    >
      {hasOption && (
        <Translated
          arabic={
            <TextField
              label="What they differ in, in Arabic"
              optional
              {...IN_ARABIC}
              value={draft.option_name_ar ?? ''}
              onChange={({ target }) => set({ option_name_ar: target.value })}
              {...form.field('option_name_ar')}
            />
          }
        >
          <TextField
            label="The variants differ in"
            placeholder="Size"
            value={draft.option_name}
            onChange={({ target }) => set({ option_name: target.value })}
            {...form.field('option_name')}
          />
        </Translated>
      )}
      {draft.variants.map((variant, at) => (
        // Keyed by position, since saving gives a new variant another key, perhaps while it has the
        // focus.
        <Variant key={at} editing={editing} variant={variant} at={at} />
      ))}
      <Row spread>
        <Button
          variant="secondary"
          size="sm"
          onClick={() => set({ variants: [...draft.variants, newVariant(draft.variants)] })}
        >
          <Icon path={plusIcon} size={16} />
          Add a variant
        </Button>
        <MutedText>
          Stock is what is left to sell, after open orders. A figure below what its batches have
          takes units from those that expire first.
        </MutedText>
      </Row>
      <div>
        <Checkbox
          label="Zero-rated: charge no VAT on this product"
          checked={draft.zero_rated ?? false}
          onChange={({ target }) => set({ zero_rated: target.checked })}
        />
        <MutedText as="p">
          Only for goods that the law zero-rates, such as registered medicines. Shoppers pay the
          same price, and orders already placed keep their rate.
        </MutedText>
      </div>
    </Panel>
  );
}
