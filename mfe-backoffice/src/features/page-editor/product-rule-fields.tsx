import type { PageSection } from '@afiya/contracts/backoffice/pages';
import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { listProducts } from '@afiya/contracts/catalog/endpoints';
import {
  MAX_SECTION_ITEMS,
  PRODUCT_RULES,
  type ProductRule,
} from '@afiya/contracts/catalog/section-kinds';
import { useHost } from '@afiya/platform';
import { Notice, SelectField, TextField } from '@afiya/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { bind, set, type Part } from '../../entities/content/part';
import type { Places } from '../../entities/content/places';
import { OrderedProducts } from '../../entities/product/ordered-products';
import { ProductFinder, toChosen } from '../../entities/product/product-finder';
import { Fields } from '../../shared/forms/form';
import { RULE_NAMES } from './section-texts';

const KINDS: Partial<Record<ProductRule, [ListKind, string]>> = {
  category: ['categories', 'Category'],
  brand: ['brands', 'Brand'],
  goal: ['goals', 'Goal'],
};

function ChosenByHand({ part }: { part: Part<PageSection> }): ReactNode {
  const { api } = useHost();
  const ids = part.value.product_ids;
  const [known, setKnown] = useState<ChosenProduct[]>([]);
  const [saved] = useState(ids);
  useEffect(() => {
    if (saved.length === 0) return;
    api.call(listProducts, { query: { ids: saved.join(), per_page: saved.length } }).then(
      ({ data }) => setKnown((now) => [...now, ...data.map(toChosen)]),
      () => undefined,
    );
  }, [api, saved]);

  const products = ids.map(
    (id) =>
      known.find((each) => each.id === id) ?? {
        id,
        name: `Product ${id}`,
        image_url: null,
        is_live: false,
      },
  );
  function choose(next: ChosenProduct[]): void {
    setKnown([...known, ...next.filter(({ is_live }) => is_live)]);
    set(
      part,
      'product_ids',
      next.map(({ id }) => id),
    );
  }
  const { error } = part.field('product_ids');

  return (
    <>
      <ProductFinder
        label="Find products to show"
        verb="Add"
        within={{}}
        chosen={products}
        room={MAX_SECTION_ITEMS - ids.length}
        onAdd={(more) => choose([...products, ...more])}
      />
      {error && ids.length === 0 && <Notice tone="danger">{error}</Notice>}
      <OrderedProducts products={products} onChange={choose} />
    </>
  );
}

export function ProductRuleFields({
  part,
  places,
}: {
  part: Part<PageSection>;
  places: Places;
}): ReactNode {
  const { rule, rule_value } = part.value;
  const [kind, label] = KINDS[rule] ?? [];
  const lists = kind ? places.lists[kind] : [];
  return (
    <>
      <Fields>
        <SelectField
          label="Which products"
          {...bind(part, 'rule')}
          onChange={({ target }) =>
            part.change(() => ({ rule: target.value as ProductRule, rule_value: '' }))
          }
        >
          {PRODUCT_RULES.map((each) => (
            <option key={each} value={each}>
              {RULE_NAMES[each]}
            </option>
          ))}
        </SelectField>
        {label && (
          <SelectField label={label} {...bind(part, 'rule_value')}>
            <option value="">Choose one</option>
            {rule_value && !lists.some(({ slug }) => slug === rule_value) && (
              <option>{rule_value}</option>
            )}
            {lists.map(({ name, slug }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        {rule === 'tag' && <TextField label="Tag" dir="auto" {...bind(part, 'rule_value')} />}
      </Fields>
      {rule === 'chosen' && <ChosenByHand part={part} />}
    </>
  );
}
