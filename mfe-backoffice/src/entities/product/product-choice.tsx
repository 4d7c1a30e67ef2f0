import { MAX_PROMOTED_PRODUCTS } from '@afiya/contracts/backoffice/promotion-limits';
import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { Badge, IconButton, trashIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Thumbnail } from '../../shared/thumbnail';
import { ProductFinder, ProductRows } from './product-finder';

/** The single products that a promotion or a code covers. */
export function ProductChoice({
  products,
  onChange,
}: {
  products: ChosenProduct[];
  onChange(products: ChosenProduct[]): void;
}): ReactNode {
  return (
    <>
      <ProductFinder
        label="Single products"
        within={{}}
        chosen={products}
        room={MAX_PROMOTED_PRODUCTS - products.length}
        verb="Add"
        onAdd={(added) => onChange([...products, ...added])}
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
                onClick={() => onChange(products.filter((each) => each.id !== id))}
              />
            </li>
          ))}
        </ProductRows>
      )}
    </>
  );
}
