import type { IncomingHttpHeaders } from 'node:http';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Buyer, Cards, SavedCard } from '../../ordering';

// Amounts are fils, VAT included.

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
  /** Keep the card, for charges that the shopper will not be present at. */
  savesCard?: boolean;
  urls: { success: string; cancel: string; failure: string };
  isMobile: boolean;
  /** For the provider's page. The lines are already named in it. */
  locale: Locale;
  /** When the buyer's account was made. For a guest, when this order was. */
  knownSince: Date;
  /** The buyer's latest orders, newest first, which a lender uses to decide. */
  history: (Purchase & {
    placedAt: Date;
    isCash: boolean;
    outcome: 'open' | 'delivered' | 'cancelled' | 'refunded';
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

export interface ProviderRefund {
  id: string;
  /** The shop's key for it. One that was made in the provider's dashboard has none. */
  key?: string;
  amount: number;
  state: 'pending' | 'done' | 'failed';
  /** Why it failed. */
  reason?: string;
}

/** What the provider says of a payment now. */
export interface Payment {
  state: PaymentState;
  amount: number;
  currency: string;
  reference: string;
  /** Refunded or voided so far, with the refunds that are still pending. */
  returned: number;
  /** Oldest first. Only from a provider whose refunds can finish, or fail, after it has taken them. */
  refunds?: ProviderRefund[];
  /** It was declined only because the bank wants the shopper to confirm it. */
  needsShopper?: boolean;
}

/**
 * A charge is made in two steps, so that its id is on record before any money moves. A payment
 * can succeed only once, which still holds after the provider has forgotten an idempotency key.
 */
export interface SavedCards extends Pick<Cards, 'openPage' | 'savedBy'> {
  /** Answers with the id of a payment that has taken nothing yet. */
  prepare(
    card: SavedCard,
    charge: { amount: number; reference: string; key: string },
  ): Promise<string>;
  /** Asks the bank. `fetch` tells what it said. */
  confirm(id: string, key: string): Promise<void>;
  forget(methodId: string): Promise<void>;
}

export interface Webhook {
  headers: IncomingHttpHeaders;
  query: unknown;
  bytes: Buffer;
}

/** One way to pay. Calls throw `ProviderFault` when the provider is down, slow or not understood. */
export interface PaymentProvider {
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
    /** A part can be cancelled, and the rest still captured. */
    readonly cancelsInPart?: boolean;
    authorise?(id: string): Promise<void>;
    capture(
      id: string,
      request: { amount: number; key: string; carrier: string; at: Date },
    ): Promise<void>;
    cancel(id: string, amount: number): Promise<void>;
  };
  readonly savedCards?: SavedCards;
  refund(
    id: string,
    request: { amount: number; key: string; reference: string; reason: string },
  ): Promise<ProviderRefund | { state: 'done' }>;
  /** Null unless it is the provider's own. Its content is only a prompt to `fetch`. */
  readWebhook(webhook: Webhook): Promise<{ reference: string | undefined } | null>;
  /** Where the provider has no dashboard for it. Safe to repeat. */
  registerWebhook?(url: string): Promise<void>;
}

const MAX_SAID = 300;

/** Its message is for the log, and holds nothing of the shopper's. */
export class ProviderFault extends Error {
  override readonly name = 'ProviderFault';
  /** The provider's own codes for a refusal, such as `bad_data`. */
  readonly codes: string[];
  // Private, so that it is not logged: the provider's words may quote what was sent.
  readonly #said: string | undefined;
  readonly #body: string | undefined;

  constructor(
    message: string,
    readonly status?: number,
    { codes = [], said, body }: { codes?: string[]; said?: string; body?: string } = {},
  ) {
    super(codes.length > 0 ? `${message} (${codes.join(', ')})` : message);
    this.codes = codes;
    this.#said = said?.slice(0, MAX_SAID);
    this.#body = body;
  }

  /** The provider's answer as it came. It may quote the shopper's details or a key. */
  get body(): string | undefined {
    return this.#body;
  }

  /** For staff: the provider's own words, where it gave any. */
  get reason(): string {
    if (this.#said === undefined) return this.message;
    return this.codes.length > 0 ? `${this.#said} (${this.codes.join(', ')})` : this.#said;
  }

  get isAboutKeys(): boolean {
    return this.status === 401 || this.status === 403;
  }

  /** The provider understood the call and said no, so sending it again is of no use. */
  get isRefusal(): boolean {
    const { status = 0 } = this;
    return status >= 400 && status < 500 && !this.isAboutKeys && status !== 408 && status !== 429;
  }
}
