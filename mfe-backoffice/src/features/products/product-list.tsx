import type { ProductRow as Product } from '@afiya/contracts/backoffice/products';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { boxIcon, Button, ButtonLink, EmptyState } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useDialog, useStoredDraft } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { List } from '../../shared/lists/list';
import { RowCheckbox, SelectionHead } from '../../shared/lists/row-checkbox';
import { BulkDialog } from './bulk-dialog';
import { ProductRow } from './product-row';

export function ProductList({ data, meta }: { data: Product[]; meta: PageMeta }): ReactNode {
  const [ticked, setTicked] = useState<number[]>([]);
  const [isChanging, setChanging] = useDialog('change');
  useStoredDraft('selection', () => (isChanging ? ticked : undefined), setTicked);
  const shown = data.map(({ id }) => id);
  // Only what is in view is ever changed.
  const chosen = ticked.filter((id) => shown.includes(id));

  const head = (
    <SelectionHead spread>
      <RowCheckbox>
        <input
          type="checkbox"
          checked={chosen.length === shown.length}
          onChange={({ target }) => setTicked(target.checked ? shown : [])}
        />
        <MutedText>Select all</MutedText>
      </RowCheckbox>
      {chosen.length > 0 && (
        <Button size="sm" onClick={() => setChanging(true)}>
          Change {chosen.length} selected
        </Button>
      )}
    </SelectionHead>
  );
  const empty = (
    <EmptyState
      title="No products yet"
      icon={boxIcon}
      action={<ButtonLink to="/admin/products/import">Import your catalogue</ButtonLink>}
    >
      Bring them over from Shopify or WooCommerce, or add one by hand.
    </EmptyState>
  );
  return (
    <>
      <List meta={meta} noun="product" head={head} empty={empty}>
        {data.map((product) => (
          <ProductRow
            key={product.id}
            product={product}
            isChosen={chosen.includes(product.id)}
            onChoose={(isOn) =>
              setTicked(isOn ? [...chosen, product.id] : chosen.filter((id) => id !== product.id))
            }
          />
        ))}
      </List>
      {isChanging && chosen.length > 0 && (
        <BulkDialog
          ids={chosen}
          onClose={() => setChanging(false)}
          onDone={() => {
            setChanging(false);
            setTicked([]);
          }}
        />
      )}
    </>
  );
}
