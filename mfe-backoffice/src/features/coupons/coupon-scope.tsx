import type { CouponTerms, ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { SelectField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { ListOptions } from '../../entities/collection/load-list-options';
import { SlugPicker } from '../../entities/collection/slug-picker';
import { ProductChoice } from '../../entities/product/product-choice';
import { Fields } from '../../shared/forms/form';
import { missing } from '../../shared/forms/number-parsing';
import type { FormState } from '../../shared/forms/use-form';

export interface Scope {
  isSome: boolean;
  brands: string[];
  categories: string[];
  products: ChosenProduct[];
}

export const scopeOf = (coupon?: ManagedCoupon): Scope => ({
  isSome: Boolean(coupon?.covers),
  brands: coupon?.brands ?? [],
  categories: coupon?.categories ?? [],
  products: coupon?.products ?? [],
});

export function scopeTerms({ isSome, brands, categories, products }: Scope): Partial<CouponTerms> {
  if (!isSome) return { brands: [], categories: [], product_ids: [] };
  if (brands.length + categories.length + products.length === 0)
    missing('scope', 'Choose at least one brand, category or product');
  return { brands, categories, product_ids: products.map(({ id }) => id) };
}

interface Props {
  form: FormState;
  scope: Scope;
  options: ListOptions;
  onChange(scope: Scope): void;
}

export function ScopeFields({ form, scope, options, onChange }: Props): ReactNode {
  function change(changes: Partial<Scope>): void {
    form.clear('scope');
    onChange({ ...scope, ...changes });
  }
  return (
    <>
      <SelectField
        label="Covers"
        value={scope.isSome ? 'some' : 'all'}
        onChange={({ target }) => change({ isSome: target.value === 'some' })}
        {...form.field('scope')}
      >
        <option value="all">Every product</option>
        <option value="some">Some brands, categories or products</option>
      </SelectField>
      {scope.isSome && (
        <>
          <Fields least={190}>
            <SlugPicker
              label="Brands"
              options={options.brands}
              chosen={scope.brands}
              onChange={(brands) => change({ brands })}
            />
            <SlugPicker
              label="Categories"
              options={options.categories}
              chosen={scope.categories}
              onChange={(categories) => change({ categories })}
            />
          </Fields>
          <ProductChoice products={scope.products} onChange={(products) => change({ products })} />
        </>
      )}
    </>
  );
}
