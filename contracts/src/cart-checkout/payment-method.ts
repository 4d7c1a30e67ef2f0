import * as z from 'zod/mini';
import { openEnum } from '../common/open-enum';

export const PAYMENT_KINDS = ['cash', 'card', 'instalments'] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

/** All that a page needs to show a way to pay, so that no page has to know a provider. */
export const paymentMethodSchema = z.object({
  kind: openEnum(PAYMENT_KINDS),
  /** The provider, as in "Continue to …". */
  name: z.string(),
  /** The choice at checkout. */
  label: z.string(),
  /** Uploaded by the merchant. */
  logo_url: z.nullable(z.string()),
  /** A lender's line beside a price, where `{amount}` is one payment, and what "Learn more" opens. */
  snippet: z.optional(z.object({ text: z.string(), details: z.array(z.string()) })),
  /** What the provider wants said to a shopper who comes back unpaid, by the outcome. */
  returns: z.optional(z.record(z.string(), z.string())),
});

export type PaymentMethod = z.infer<typeof paymentMethodSchema>;
