import { MAX_FIXED_PRICES } from '@afiya/contracts/backoffice/promotion-limits';
import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { listProducts, type ListedProduct } from '@afiya/contracts/catalog/endpoints';
import { withVat } from '@afiya/contracts/common/amounts';
import { useHost } from '@afiya/platform';
import {
  color,
  formatAed,
  IconButton,
  Notice,
  TextField,
  trashIcon,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { ProductFinder } from '../../entities/product/product-finder';
import { formatCount } from '../../shared/formatting';
import type { FormState } from '../../shared/forms/use-form';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines } from '../../shared/lists/list';
import type { PriceDraft } from './promotion-draft';

const PriceRow = styled.li({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) minmax(0,min(34%,180px)) auto',
  alignItems: 'center',
  gap: 10,
  paddingBlock: 8,
  borderBlockStart: `1px solid ${color.line}`,
  fontSize: '.875rem',
});

const PriceRows = styled.ul({ padding: 0, listStyle: 'none' });

const rowsOf = ({ name, variants }: ListedProduct): PriceDraft[] =>
  variants.map(({ id, value, price, regular_vat }) => ({
    variantId: id,
    name: value ? `${name} (${value})` : name,
    regular: withVat(price, regular_vat).amount,
    typed: '',
  }));

interface Props {
  prices: PriceDraft[];
  /** Set when there are too many to change here. */
  lockedCount?: number;
  form: FormState;
  onChange(change: (prices: PriceDraft[]) => PriceDraft[]): void;
}

export function FixedPricesPanel({ prices, lockedCount, form, onChange }: Props): ReactNode {
  const { api } = useHost();
  const [problem, setProblem] = useState('');

  async function add(products: ChosenProduct[]): Promise<void> {
    const query = { ids: products.map(({ id }) => id).join(), per_page: products.length };
    const list = await api.call(listProducts, { query }).catch(() => null);
    if (!list)
      return setProblem('The shop could not be asked. Check your connection, and add it again.');
    const without = (held: PriceDraft[]) =>
      list.data
        .flatMap(rowsOf)
        .filter((row) => !held.some(({ variantId }) => variantId === row.variantId));
    if (prices.length + without(prices).length > MAX_FIXED_PRICES)
      return setProblem(
        `A promotion has at most ${MAX_FIXED_PRICES} fixed prices, and these would make more.`,
      );
    setProblem('');
    onChange((held) => [...held, ...without(held)]);
  }

  return (
    <Panel title="Fixed prices" aside="Prices include VAT">
      {lockedCount ? (
        <Notice>
          These are the first {prices.length} of {formatCount(lockedCount)} imported prices. To
          change them, import the file again.
        </Notice>
      ) : (
        <ProductFinder
          label="Add a product’s variants"
          within={{}}
          chosen={[]}
          room={MAX_FIXED_PRICES - prices.length}
          verb="Add"
          onAdd={add}
        />
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
      {prices.length > 0 && (
        <PriceRows aria-label="Fixed prices">
          {prices.map(({ variantId, name, regular, typed }, at) => (
            <PriceRow key={variantId}>
              <Lines>
                <bdi>{name}</bdi>
                <MutedText>Regularly {formatAed(regular)}</MutedText>
              </Lines>
              <TextField
                label={<VisuallyHidden>Price of {name} (AED)</VisuallyHidden>}
                placeholder="AED"
                inputMode="decimal"
                disabled={Boolean(lockedCount)}
                value={typed}
                onChange={({ target: { value } }) =>
                  onChange((held) =>
                    held.map((row) =>
                      row.variantId === variantId ? { ...row, typed: value } : row,
                    ),
                  )
                }
                {...form.field(`prices.${at}.price`)}
              />
              {!lockedCount && (
                <IconButton
                  label={`Remove ${name}`}
                  icon={trashIcon}
                  onClick={() => {
                    // Errors are stored by position, and the positions are about to change.
                    form.clear();
                    onChange((held) => held.filter((row) => row.variantId !== variantId));
                  }}
                />
              )}
            </PriceRow>
          ))}
        </PriceRows>
      )}
    </Panel>
  );
}
