import type { SchemaOf } from '../common/channels';
import type { CheckoutTerms } from './terms';

export interface Lender {
  name: string;
  logo_url: string | null;
  /** `{amount}` stands for one payment. */
  text: string;
  details: string[];
  /** The totals that it takes, in dirhams. */
  min: number;
  max: number | null;
}

/** A price or a total in dirhams, and the shop's lenders, whether or not they take that much. */
export interface LendingOffer {
  amount: number;
  lenders: Lender[];
}

export const lendingOffer: SchemaOf<LendingOffer> = (z) =>
  z.object({
    amount: z.number(),
    lenders: z.array(
      z.object({
        name: z.string(),
        logo_url: z.nullable(z.string()),
        text: z.string(),
        details: z.array(z.string()),
        min: z.number(),
        max: z.nullable(z.number()),
      }),
    ),
  });

export function lendersIn(terms: CheckoutTerms | null): Lender[] {
  return (terms?.providers ?? []).flatMap(({ method, min_total, max_total }) =>
    method?.snippet
      ? {
          ...method.snippet,
          name: method.name,
          logo_url: method.logo_url,
          min: min_total.amount,
          max: max_total?.amount ?? null,
        }
      : [],
  );
}
