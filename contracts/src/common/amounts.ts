import type { Money } from './money';

export function toFils(dirhams: number): number {
  return Math.round(dirhams * 100);
}

export function fromFils(fils: number): Money {
  return { amount: fils / 100, currency: 'AED' };
}

/** The price that a shopper sees: a net price plus its VAT, added without floating-point drift. */
export function withVat(net: Money, vat: Money): Money {
  return fromFils(toFils(net.amount) + toFils(vat.amount));
}
