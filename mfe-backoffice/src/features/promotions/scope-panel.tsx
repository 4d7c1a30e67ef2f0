import { MAX_PROMOTED_PRODUCTS } from '@afiya/contracts/backoffice/promotion-limits';
import { Badge, IconButton, RadioCard, RadioGroup, trashIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ProductFinder, ProductRows } from '../../entities/product/product-finder';
import { Fields } from '../../shared/forms/form';
import { Panel } from '../../shared/layout/panel';
import { Thumbnail } from '../../shared/thumbnail';
import type { PromotionDraft } from './promotion-draft';
import { SlugPicker, type Option } from './slug-picker';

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
          <ProductFinder
            label="Single products"
            within={{}}
            chosen={products}
            room={MAX_PROMOTED_PRODUCTS - products.length}
            verb="Add"
            onAdd={(added) => onChange({ products: [...products, ...added] })}
          />
          {products.length > 0 && (
            <ProductRows aria-label="Chosen products">
              {products.map(({ id, name, image_url, is_live }) => (
                <li key={id}>
                  <Thumbnail url={image_url} />
                  <span data-name>
                    <bdi>{name}</bdi> {!is_live && <Badge>Draft</Badge>}
                  </span>
                  <IconButton
                    label={`Remove ${name}`}
                    icon={trashIcon}
                    onClick={() =>
                      onChange({ products: products.filter((each) => each.id !== id) })
                    }
                  />
                </li>
              ))}
            </ProductRows>
          )}
        </>
      )}
    </Panel>
  );
}
