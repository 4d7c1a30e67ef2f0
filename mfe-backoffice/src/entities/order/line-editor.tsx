import { listAllProducts } from '@afiya/contracts/backoffice/products';
import { useHost } from '@afiya/platform';
import { fontSize, QuantityStepper } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import { Finder, type Finding } from '../../shared/forms/finder';
import { Lines, SplitRow } from '../../shared/lists/list';

const PRODUCTS_FOUND = 5;

export interface EditedLine {
  variant_id: number;
  name: string;
  quantity: number;
}

const Chosen = styled.ul({
  display: 'grid',
  gap: 10,
  padding: 0,
  listStyle: 'none',
  fontSize: fontSize.sm,
  '&:empty': { display: 'none' },
});

export const lineName = (product: string, value: string): string =>
  value ? `${product} (${value})` : product;

/** An order's items and quantities. One that is set to 0 stays in view, so that it can be brought back. */
export function LineEditor({
  lines,
  onChange,
}: {
  lines: EditedLine[];
  onChange: Dispatch<SetStateAction<EditedLine[]>>;
}): ReactNode {
  const { api } = useHost();
  const add = (variant_id: number, name: string) =>
    onChange((now) =>
      now.some((line) => line.variant_id === variant_id)
        ? now.map((line) =>
            line.variant_id === variant_id ? { ...line, quantity: line.quantity + 1 } : line,
          )
        : [...now, { variant_id, name, quantity: 1 }],
    );

  async function find(q: string, signal: AbortSignal): Promise<Finding[]> {
    const { data } = await api.call(
      listAllProducts,
      { query: { q, view: 'live', per_page: PRODUCTS_FOUND } },
      { signal },
    );
    return data.flatMap((product) =>
      product.variants.map(({ id, value, sku, stock, oversell }) => {
        const name = lineName(product.name, value);
        const isSoldOut = stock !== null && stock <= 0 && !oversell;
        const supply = isSoldOut ? 'Out of stock' : stock !== null && `${stock} in stock`;
        return {
          key: id,
          name,
          detail: [product.brand, sku, supply].filter(Boolean).join(' · '),
          choose: isSoldOut ? undefined : () => add(id, name),
        };
      }),
    );
  }

  return (
    <>
      <Chosen aria-label="Items">
        {lines.map((line) => (
          <SplitRow key={line.variant_id}>
            <Lines>
              {line.quantity > 0 ? <bdi>{line.name}</bdi> : <s dir="auto">{line.name}</s>}
            </Lines>
            <QuantityStepper
              min={0}
              label={`Quantity of ${line.name}`}
              value={line.quantity}
              onChange={(quantity) =>
                onChange(lines.map((each) => (each === line ? { ...line, quantity } : each)))
              }
            />
          </SplitRow>
        ))}
      </Chosen>
      <Finder label="Add an item" placeholder="A name, a SKU or a barcode" verb="Add" find={find} />
    </>
  );
}
