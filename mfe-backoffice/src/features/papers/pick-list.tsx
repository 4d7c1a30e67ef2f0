import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { ReactNode } from 'react';
import { describeLine } from '../../entities/batch/batch-labels';
import { lineName } from '../../entities/order/line-editor';
import { pluralise } from '../../shared/formatting';
import { MutedText } from '../../shared/layout/panel';
import { whyNotToSend } from './packing-slip';
import { Paper } from './paper';

type Part = NonNullable<ManagedOrder['handling']['batches']>[number][number];

interface Pick {
  id: number;
  sku: string;
  name: string;
  brand: string;
  units: number;
  orders: number;
  /** The first to expire first. */
  batches: Part[];
}

function together(parts: Part[]): Part[] {
  const byId = new Map<number, Part>();
  for (const part of parts)
    byId.set(part.id, { ...part, quantity: part.quantity + (byId.get(part.id)?.quantity ?? 0) });
  return [...byId.values()].sort((a, b) => a.expires_on.localeCompare(b.expires_on));
}

/** What is still on the shelves of the orders that can go, by SKU. */
export function picksOf(orders: ManagedOrder[]): Pick[] {
  const picks = new Map<number, Pick>();
  for (const order of orders.filter((each) => !whyNotToSend(each))) {
    order.items.forEach(({ product, variant: { id, sku, value } }, at) => {
      const units = order.handling.units?.[at]?.held ?? 0;
      const before = picks.get(id) ?? {
        id,
        sku,
        name: lineName(product.name, value),
        brand: product.brand_name,
        units: 0,
        orders: 0,
        batches: [],
      };
      if (units > 0)
        picks.set(id, {
          ...before,
          units: before.units + units,
          orders: before.orders + 1,
          batches: together([...before.batches, ...(order.handling.batches?.[at] ?? [])]),
        });
    });
  }
  return [...picks.values()].sort(
    (a, b) => a.sku.localeCompare(b.sku, 'en', { numeric: true }) || a.name.localeCompare(b.name),
  );
}

export function PickList({ orders }: { orders: ManagedOrder[] }): ReactNode {
  const picks = picksOf(orders);
  const leftOut = orders.filter(
    (order) => whyNotToSend(order) || !order.handling.units?.some(({ held }) => held > 0),
  );
  return (
    <Paper>
      <div>
        <h1>Pick list</h1>
        <MutedText>
          {pluralise(
            picks.reduce((sum, { units }) => sum + units, 0),
            'unit',
          )}{' '}
          for {pluralise(orders.length - leftOut.length, 'order')}
          {leftOut.length > 0 &&
            `. Nothing to pick for ${leftOut.map((order) => order.reference_number).join(', ')}`}
        </MutedText>
      </div>
      <table>
        <thead>
          <tr>
            <th>SKU and item</th>
            <th>Units</th>
          </tr>
        </thead>
        <tbody>
          {picks.map(({ id, sku, name, brand, units, orders: count, batches }) => (
            <tr key={id}>
              <td>
                <p>
                  {sku && <b>{sku} · </b>}
                  <bdi>{name}</bdi>
                </p>
                <MutedText>
                  <bdi>{brand}</bdi> · {pluralise(count, 'order')}
                </MutedText>
                {describeLine(batches, units).map((text) => (
                  <p key={text}>{text}</p>
                ))}
              </td>
              <td>{units}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}
