import type { Repeat } from '@afiya/contracts/account/reorder';
import type { VariantForSale } from '@afiya/contracts/account/wishlist';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { nameOf } from '../../catalog';
import type { OrderRow } from '../orders/order-tables';

const dirhams = (fils: number): string => `AED ${(fils / 100).toFixed(2)}`;

function priceOf({ variant }: VariantForSale): number {
  return toFils((variant.discounted_price ?? variant.price).amount) + toFils(variant.vat.amount);
}

/** What the order would be today, and how that differs from what it was. */
export function repeatOf(order: OrderRow, today: Map<number, VariantForSale>): Repeat {
  const items: Repeat['items'] = [];
  const changes: string[] = [];
  let total = 0;
  for (const line of order.lines) {
    const name = nameOf(line);
    const item = today.get(line.variantId);
    if (!item || item.variant.stock <= 0) {
      changes.push(`${name} is ${item ? 'sold out' : 'no longer available'}.`);
      continue;
    }
    const { stock, buy_one_get_one: isOnOffer } = item.variant;
    const quantity = Math.min(line.quantity, stock);
    const price = priceOf(item);
    if (quantity < line.quantity)
      changes.push(`Only ${stock} of ${name} ${stock === 1 ? 'is' : 'are'} left.`);
    if (price !== line.unitPrice)
      changes.push(`${name} now costs ${dirhams(price)} (it was ${dirhams(line.unitPrice)}).`);
    if (isOnOffer !== line.buyOneGetOne)
      changes.push(`${name} is ${isOnOffer ? 'now' : 'no longer'} on Buy 1 Get 1.`);
    items.push({ ...item, quantity });
    total += price * (isOnOffer ? Math.ceil(quantity / 2) : quantity);
  }
  return {
    reference_number: order.reference,
    created_at: order.createdAt.toISOString(),
    items,
    total: fromFils(total),
    changes,
  };
}
