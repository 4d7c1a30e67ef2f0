import type * as z from 'zod/mini';
import type { GoingLiveGap } from '@afiya/contracts/backoffice/today';
import type { PaymentKind, PaymentMethod } from '@afiya/contracts/cart-checkout/payment-method';
import type { PaymentProvider } from './payment-provider';

/** The totals that a provider takes, in fils. */
export interface Limits {
  min: number;
  max: number;
}

/** The API key, and the one other value that goes with it. */
export type Keys = readonly [apiKey: string, companion: string];

/** A refusal to open a payment that the shopper can do something about. */
export interface KnownRefusal {
  /** Tried against the provider's codes and its words. */
  match: RegExp;
  field: 'customer.phone_number' | 'customer.email' | 'payment_provider';
  message: string;
}

/** All that the shop knows of a provider. `Options` are its variables other than its keys. */
export interface ProviderDescriptor<Options = unknown> {
  /** Its `payment_provider`, which orders store: never change or reuse one. Cash is 1. */
  readonly id: number;
  /** How it appears in URLs. */
  readonly slug: string;
  readonly name: string;
  readonly kind: Exclude<PaymentKind, 'cash'>;
  /** The names of the variables that hold its keys. */
  readonly keys: Keys;
  readonly options: z.ZodMiniType<Options>;
  readonly needsUaeMobile?: boolean;
  /** Its client has `savedCards`. Subscriptions use the first provider that does. */
  readonly savesCards?: boolean;
  /** Mark these, the name and the refusals with `msg`, and they are translated. */
  readonly wording: Pick<PaymentMethod, 'label' | 'snippet' | 'returns'> & {
    /** How it starts a sentence, as in "… is not responding". */
    subject: string;
  };
  /** The first that matches is used. */
  readonly refusals: KnownRefusal[];
  isLive(apiKey: string, options: Options): boolean;
  limits(options: Options): Limits;
  /** How long checkout waits for its word on a buyer, if not as long as for any call. */
  scoringMs?(options: Options): number;
  /** What a shop that has its keys has yet to set. */
  gaps?(options: Options): GoingLiveGap[];
  /** `baseUrl` is given for a fake. */
  connect(
    connection: { keys: Keys; timeoutMs: number; baseUrl?: string },
    options: Options,
  ): PaymentProvider | Promise<PaymentProvider>;
}
