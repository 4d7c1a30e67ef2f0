import type { Repeat } from '@afiya/contracts/account/reorder';
import type { VariantForSale } from '@afiya/contracts/account/wishlist';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Translator } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import { nameOf } from '../../catalog';
import { boughtLines } from '../gifts/gift-lines';
import type { OrderRow } from '../orders/order-tables';

const dirhams = (fils: number, { locale }: Translator): string =>
  formatAed(fils, locale).replaceAll(',', '');

function priceOf({ variant }: VariantForSale): number {
  return toFils((variant.discounted_price ?? variant.price).amount) + toFils(variant.vat.amount);
}

/** What the order would be today, and how that differs from what it was. */
export function repeatOf(
  order: OrderRow,
  today: Map<number, VariantForSale>,
  t: Translator,
): Repeat {
  const items: Repeat['items'] = [];
  const changes: string[] = [];
  let total = 0;
  for (const line of boughtLines(order.lines)) {
    const name = nameOf(line, t.locale);
    const item = today.get(line.variantId);
    if (!item || item.variant.stock <= 0) {
      changes.push(
        item ? t('{name} is sold out.', { name }) : t('{name} is no longer available.', { name }),
      );
      continue;
    }
    const { stock, buy_one_get_one: isOnOffer } = item.variant;
    const quantity = Math.min(line.quantity, stock);
    const price = priceOf(item);
    if (quantity < line.quantity)
      changes.push(
        t('{stock, plural, one {Only # of {name} is left.} other {Only # of {name} are left.}}', {
          name,
          stock,
        }),
      );
    if (price !== line.unitPrice)
      changes.push(
        t('{name} now costs {now} (it was {before}).', {
          name,
          now: dirhams(price, t),
          before: dirhams(line.unitPrice, t),
        }),
      );
    if (isOnOffer !== line.buyOneGetOne)
      changes.push(
        isOnOffer
          ? t('{name} is now on Buy 1 Get 1.', { name })
          : t('{name} is no longer on Buy 1 Get 1.', { name }),
      );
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
