import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { MAX_CHOSEN_PRODUCTS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { ReactNode } from 'react';
import { OrderedProducts } from '../../entities/product/ordered-products';
import { ProductFinder } from '../../entities/product/product-finder';
import { pluralise } from '../../shared/formatting';
import { MutedText, Panel } from '../../shared/layout/panel';

interface Props {
  kind: ListKind;
  /** Absent until it is created. */
  listId: number | undefined;
  products: ChosenProduct[];
  onChange(products: ChosenProduct[]): void;
}

/** A goal's products, or those pinned to the top of a brand or a category. */
export function ChosenProducts({ kind, listId, products, onChange }: Props): ReactNode {
  const isGoal = kind === 'goals';
  if (!isGoal && !listId) return null;

  return (
    <Panel
      title={isGoal ? 'Products' : 'Pinned products'}
      aside={products.length > 0 && pluralise(products.length, 'product')}
    >
      <MutedText>
        {isGoal ? 'Its list shows them in this order' : 'They lead its list in this order'}, while
        they are in stock.
      </MutedText>
      <ProductFinder
        label={isGoal ? 'Find products to add' : 'Find a product to pin'}
        verb={isGoal ? 'Add' : 'Pin'}
        within={{
          brand_id: kind === 'brands' ? listId : undefined,
          category_id: kind === 'categories' ? listId : undefined,
        }}
        chosen={products}
        room={MAX_CHOSEN_PRODUCTS[kind] - products.length}
        onAdd={(more) => onChange([...products, ...more])}
      />
      <OrderedProducts products={products} onChange={onChange} />
    </Panel>
  );
}
