import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { SelectField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';
import { Lines } from '../../shared/lists/list';

const Line = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) 92px',
  alignItems: 'center',
  gap: 12,
});

/** The chosen count of each variant, by its id. */
export type Chosen = Record<number, number>;

interface Props {
  items: ManagedOrder['items'];
  /** One for each item. */
  most: number[];
  chosen: Chosen;
  onChange(chosen: Chosen): void;
}

export function linesOf(
  items: Props['items'],
  most: number[],
  chosen: Chosen,
): { variant_id: number; quantity: number }[] {
  return items.flatMap(({ variant: { id } }, at) => {
    const quantity = Math.min(chosen[id] ?? 0, most[at] ?? 0);
    return quantity > 0 ? [{ variant_id: id, quantity }] : [];
  });
}

export function UnitPicker({ items, most, chosen, onChange }: Props): ReactNode {
  return items.map(({ product, variant }, at) => {
    const limit = most[at] ?? 0;
    if (limit === 0) return null;
    return (
      <Line key={variant.id}>
        <Lines>
          <bdi>{product.name}</bdi>
          <MutedText>{[variant.value, `up to ${limit}`].filter(Boolean).join(' · ')}</MutedText>
        </Lines>
        <SelectField
          label={null}
          aria-label={`Units of ${product.name} ${variant.value}`.trim()}
          value={Math.min(chosen[variant.id] ?? 0, limit)}
          onChange={({ target }) => onChange({ ...chosen, [variant.id]: Number(target.value) })}
        >
          {Array.from({ length: limit + 1 }, (_, count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
      </Line>
    );
  });
}
