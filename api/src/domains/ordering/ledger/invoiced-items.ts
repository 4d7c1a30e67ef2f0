import { DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Sale, SaleLine } from '../invoices/invoice-content';
import type { OrderLine, OrderRow } from '../orders/order-tables';
import { itemOf, namedItem, orderLineOf } from './ledger-items';
import type { Item } from './ledger-tables';

/** Tells apart the causes of what a line lacks of its regular price. */
function givenAway(sold: SaleLine, line: OrderLine, isSupplement: boolean) {
  const { quantity, unitPrice } = sold;
  const gift = isSupplement ? undefined : line.gift;
  const bought = quantity - (gift ? 1 : 0);
  // Whether an added unit is free depends on how many the line had before it.
  const boughtInAll = isSupplement ? line.quantity - (line.gift ? 1 : 0) : bought;
  const freeUnits = Math.floor(boughtInAll / 2) - Math.floor((boughtInAll - bought) / 2);
  const freeWorth = line.buyOneGetOne ? freeUnits * unitPrice : 0;
  const giftWorth = gift?.worth ?? 0;
  const reduction = Math.max(0, (line.regularPrice ?? 0) - unitPrice) * bought;
  return { reduction, freeWorth, giftWorth, discount: sold.discount - freeWorth - giftWorth };
}

/** The ledger's lines for an invoice. Its order is as it was when the invoice was issued. */
export function invoicedItems({ lines, isSupplement = false }: Sale, order: OrderRow): Item[] {
  // What staff take off the units that they add is not the doing of the order's code.
  const isDiscountsOwn = !isSupplement || (!order.couponCode && order.subscriptionId === null);
  const items = lines.map((sold, at): Item => {
    const { total, vat, quantity: units } = sold;
    const line = orderLineOf(order, sold, at);
    if (!line) {
      const item = namedItem(sold.description);
      return {
        ...item,
        variantId: sold.variantId ?? null,
        total,
        vat,
        units: item.isFee ? 0 : units,
      };
    }
    const given = givenAway(sold, line, isSupplement);
    return {
      ...itemOf(line),
      ...given,
      ...(!isDiscountsOwn && { discount: 0 }),
      units,
      total,
      vat,
    };
  });
  if (isSupplement || !order.waivedFee) return items;
  return [
    ...items,
    { ...namedItem(DELIVERY_NAMES[order.deliveryMethod]), discount: order.waivedFee },
  ];
}
