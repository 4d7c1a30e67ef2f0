import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { PROVIDER, type DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { vatWithin } from '../../../core/money/vat';
import type { Quote } from '../carts/price-cart';
import type { OrderRow } from '../orders/order-tables';

/** What paying in cash adds to an order, in fils. Nobody carries the cash of a pickup. */
export function cashFeeFor(shop: EditableSettings, method: DeliveryMethod, total: number): number {
  return method === 'pickup' || total === 0 ? 0 : toFils(shop.cod_fee);
}

/** An order's fees and totals, from its quote and its way to pay. */
export function totalsFor(
  shop: EditableSettings,
  quote: Quote,
  method: DeliveryMethod,
  provider: number,
): Pick<OrderRow, 'deliveryFee' | 'cashFee' | 'waivedFee' | 'total' | 'vat'> {
  const cashFee = provider === PROVIDER.cash ? cashFeeFor(shop, method, quote.total) : 0;
  return {
    deliveryFee: quote.fee + cashFee,
    cashFee,
    waivedFee: quote.waived ?? null,
    total: quote.total + cashFee,
    vat: quote.vat + vatWithin(cashFee),
  };
}
