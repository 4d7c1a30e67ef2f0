import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { MAX_CHOSEN_PRODUCTS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { Badge, closeIcon, IconButton } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { MutedText, Panel } from '../../shared/layout/panel';
import { MoveButtons, type Move } from '../../shared/lists/move-buttons';
import { Thumbnail } from '../../shared/thumbnail';
import { ProductFinder, ProductRows } from './product-finder';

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

  const without = (product: ChosenProduct) => products.filter((each) => each !== product);
  function move(product: ChosenProduct, at: number, to: Move): void {
    const next = without(product);
    next.splice({ top: 0, up: at - 1, down: at + 1 }[to], 0, product);
    onChange(next);
  }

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
      {products.length > 0 && (
        <ProductRows aria-label="Chosen products">
          {products.map((product, at) => (
            <li key={product.id}>
              <Thumbnail url={product.image_url} />
              <span data-name>
                <bdi>{product.name}</bdi> {!product.is_live && <Badge>Draft</Badge>}
              </span>
              <MoveButtons
                name={product.name}
                isFirst={at === 0}
                isLast={at === products.length - 1}
                onMove={(to) => move(product, at, to)}
              >
                <IconButton
                  type="button"
                  icon={closeIcon}
                  label={`Remove ${product.name}`}
                  onClick={() => onChange(without(product))}
                />
              </MoveButtons>
            </li>
          ))}
        </ProductRows>
      )}
    </Panel>
  );
}
