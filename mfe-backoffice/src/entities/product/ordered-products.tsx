import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { Badge } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ItemButtons } from '../../shared/lists/item-buttons';
import { Thumbnail } from '../../shared/thumbnail';
import { ProductRows } from './product-finder';

interface Props {
  products: ChosenProduct[];
  onChange(products: ChosenProduct[]): void;
}

/** Products that were chosen by hand, to reorder or remove. */
export function OrderedProducts({ products, onChange }: Props): ReactNode {
  if (products.length === 0) return null;
  return (
    <ProductRows aria-label="Chosen products">
      {products.map((product, at) => (
        <li key={product.id}>
          <Thumbnail url={product.image_url} />
          <span data-name>
            <bdi>{product.name}</bdi> {!product.is_live && <Badge>Draft</Badge>}
          </span>
          <ItemButtons name={product.name} items={products} at={at} onChange={onChange} />
        </li>
      ))}
    </ProductRows>
  );
}
