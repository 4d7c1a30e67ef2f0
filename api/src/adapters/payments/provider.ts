import type { IncomingHttpHeaders } from 'node:http';

// Amounts are fils, VAT included.

export interface Buyer {
  email: string;
  /** E.164 */
  phone: string;
}

export interface Purchase {
  reference: string;
  /** The lines' totals and the delivery fee add up to this. */
  total: number;
  deliveryFee: number;
  discount: number;
  discountName: string;
  lines: {
    id: string;
    sku: string;
    name: string;
    brand: string;
    category: string;
    quantity: number;
    unitPrice: number;
    total: number;
  }[];
  buyer: Buyer & { firstName: string; lastName: string };
  /** The store's own, for a pickup. */
  address: { city: string; line: string };
  isPickup: boolean;
}

export interface PaymentRequest extends Purchase {
  urls: { success: string; cancel: string; failure: string };
  /** The buyer's latest orders, newest first, which a lender uses to decide. */
  history: (Purchase & {
    placedAt: Date;
    isCash: boolean;
    outcome: 'open' | 'delivered' | 'cancelled';
  })[];
}

export type PaymentState =
  | 'pending'
  | 'declined'
  | 'abandoned'
  /** The shopper has agreed, and the shop has yet to say `authorise`. */
  | 'approved'
  | 'authorised'
  | 'captured'
  /** Authorised once, and let go without a capture. */
  | 'voided';

/** What the provider says of a payment now. */
export interface Payment {
  state: PaymentState;
  amount: number;
  currency: string;
  reference: string;
  /** Refunded or voided so far. */
  returned: number;
}

export interface Webhook {
  headers: IncomingHttpHeaders;
  query: unknown;
  bytes: Buffer;
}

/** One way to pay. Calls throw `ProviderFault` when the provider is down, slow or not understood. */
export interface PaymentProvider {
  /** How it appears in URLs. */
  readonly slug: string;
  readonly limits: { min: number; max: number };
  /** Why this buyer cannot pay this amount, or null if they can. */
  whyIneligible?(buyer: Buyer, total: number): Promise<string | null>;
  /** Answers with a refusal for the shopper, or with the page to send them to. */
  create(request: PaymentRequest): Promise<{ id: string; url: string } | { refusal: string }>;
  fetch(id: string): Promise<Payment>;
  /** Closes the page of a payment that is still pending, where the provider can. */
  abandon?(id: string): Promise<void>;
  /** Absent where the provider takes the money by itself. */
  readonly authorisation?: {
    readonly captureOn: 'placing' | 'dispatch';
    authorise?(id: string): Promise<void>;
    capture(
      id: string,
      request: { amount: number; key: string; carrier: string; at: Date },
    ): Promise<void>;
    cancel(id: string, amount: number): Promise<void>;
  };
  refund(id: string, request: { amount: number; key: string; reason: string }): Promise<void>;
  /** Null unless it is the provider's own. Its content is only a prompt to `fetch`. */
  readWebhook(webhook: Webhook): Promise<{ reference: string | undefined } | null>;
  /** Where the provider has no dashboard for it. Safe to repeat. */
  registerWebhook?(url: string): Promise<void>;
}

/** Its message is for the log, and holds nothing of the shopper's. */
export class ProviderFault extends Error {
  override readonly name = 'ProviderFault';

  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}
