import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Money } from '@afiya/contracts/common/money';

export type PaymentFee = PaymentOption['fee'];

/** What the chosen way to pay adds. A pickup has no fee, even before its options have arrived. */
export function feeOf(
  options: PaymentOption[],
  chosen: string,
  method: DeliveryMethod,
): PaymentFee {
  if (method === 'pickup') return undefined;
  return options.find(({ provider }) => String(provider) === chosen)?.fee;
}

export const plus = (money: Money, more?: Money): Money =>
  fromFils(toFils(money.amount) + toFils(more?.amount ?? 0));

/** An order that is free stays free. */
export const totalWith = (total: Money, fee: PaymentFee): number =>
  total.amount > 0 ? plus(total, fee?.total).amount : 0;
