import type { FastifyInstance } from 'fastify';
import type { Faults } from '@afiya/contracts/backoffice/sandbox';
import type { Entry, Ledger, UnpaidStatuses } from './payment-ledger';

export type Choice = 'pay' | 'decline' | 'cancel';

export interface OutgoingWebhook {
  /** The shop's own path: a fake calls nobody else. */
  path: string;
  headers: Record<string, string>;
  body: string;
}

export interface FakeParts {
  ledger: Ledger;
  /** The fake's API key, and the key of its webhooks. */
  secret: string;
  faults(): Faults;
  pageUrl(id: string): string;
  notify(webhook: OutgoingWebhook): void;
}

/** A provider's side of its protocol. */
export interface FakeProvider {
  /** How its payment page names it, and whether it shows instalments. */
  readonly page: { name: string; hasInstalments: boolean };
  readonly unpaid: UnpaidStatuses;
  /** The merchant's code, where the provider has one in place of a webhook key. */
  readonly account?: string;
  serve(app: FastifyInstance): void;
  /** An error answer in the provider's shape. */
  describeError(status: number, message: string, code?: string): object;
  /** How the provider refuses to move the money of a disputed payment. */
  readonly disputed: { status: number; message: string; code?: string };
  /** Called after the faults have changed. */
  onFaults?(): Promise<void>;
  /** Acts on the shopper's choice. Answers with where they go next, or null if they stay on the page. */
  choose(entry: Entry, choice: Choice): Promise<string | null>;
}

export type ById = { Params: { id: string } };

/** This buyer fails the eligibility check, as in Tabby's own test mode. */
export const isRefusedPhone = (phone: string): boolean => phone.endsWith('500000002');

export function withQuery(url: string, query: Record<string, string>): string {
  return `${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(query).toString()}`;
}
