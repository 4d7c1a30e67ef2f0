import { RadioCard, RadioGroup } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { SlugPicker, type Option } from '../../entities/collection/slug-picker';
import { ProductChoice } from '../../entities/product/product-choice';
import { Fields } from '../../shared/forms/form';
import { Panel } from '../../shared/layout/panel';
import type { PromotionDraft } from './promotion-draft';

export type ScopeOptions = Record<'brands' | 'categories' | 'tags', Option[]>;

interface Props {
  draft: PromotionDraft;
  options: ScopeOptions;
  error?: string;
  onChange(changes: Partial<PromotionDraft>): void;
}

export function ScopePanel({ draft, options, error, onChange }: Props): ReactNode {
  const { isWholeShop, products } = draft;
  const picker = (key: keyof ScopeOptions, label: string) => (
    <SlugPicker
      label={label}
      options={options[key]}
      chosen={draft[key]}
      takesNew={key === 'tags'}
      onChange={(chosen) => onChange({ [key]: chosen })}
    />
  );
  return (
    <Panel title="What it covers" aside="Also products that you add later">
      <RadioGroup legend="What it covers" hideLegend error={error}>
        <Fields>
          <RadioCard
            name="scope"
            value="some"
            label="Some products"
            hint="Those in any list that you tick"
            aria-invalid={error ? true : undefined}
            checked={!isWholeShop}
            onChange={() => onChange({ isWholeShop: false })}
          />
          <RadioCard
            name="scope"
            value="all"
            label="The whole shop"
            hint="Every product"
            checked={isWholeShop}
            onChange={() => onChange({ isWholeShop: true })}
          />
        </Fields>
      </RadioGroup>
      {!isWholeShop && (
        <>
          <Fields least={190}>
            {picker('brands', 'Brands')}
            {picker('categories', 'Categories')}
            {picker('tags', 'Tags')}
          </Fields>
          <ProductChoice
            products={products}
            onChange={(chosen) => onChange({ products: chosen })}
          />
        </>
      )}
    </Panel>
  );
}
