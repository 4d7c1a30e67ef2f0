import { msg } from '@afiya/contracts/i18n/msg';
import { sum } from '../../../core/money/allocation';

// Amounts are fils, VAT included.

export interface Seller {
  name: string;
  nameAr: string;
  address: string;
  addressAr: string;
  contact: string;
  taxNumber: string;
  licenceNumber: string;
  /** The shop's look on the day. Without them, a document has the default colour and no logo. */
  colour?: string;
  logoUrl?: string;
}

export interface SaleLine {
  /** Absent on a fee, and on a document of version 0.1.0. */
  variantId?: number;
  description: string;
  descriptionAr?: string;
  quantity: number;
  unitPrice: number;
  discount: number;
  total: number;
  vat: number;
  /** Without it, the line is at 5%. */
  zeroRated?: boolean;
}

export const zeroRatedIn = (lines: SaleLine[]): number =>
  sum(lines.map(({ zeroRated, total }) => (zeroRated ? total : 0)));

export interface Sale {
  orderReference: string;
  buyer: { name: string; address: string; contact: string };
  /** The promised day, as `YYYY-MM-DD`. */
  deliveryDay: string;
  lines: SaleLine[];
  total: number;
  vat: number;
  /** It invoices only what a correction added to the order. */
  isSupplement?: boolean;
}

export interface Credit {
  invoiceNumber: string;
  reason: string;
  reasonAr?: string;
  /** What was left of the sale after earlier credit notes. */
  valueBefore: number;
  amount: number;
  vat: number;
  /** The part of `amount` that is at 0%. A note from before there were rates has none. */
  zeroRatedTotal?: number;
  /** What is credited, if that is more than an amount. They add up to it. */
  lines?: SaleLine[];
}

export interface DocumentContent extends Sale {
  seller: Seller;
  /** The part of `total` that is at 0%. A document from before there were rates has none. */
  zeroRatedTotal?: number;
  /** Only on a credit note. */
  credit?: Credit;
  /** Issued in the sandbox, and printed as such. */
  isTest: boolean;
}

/** Article 59 of the VAT regulation: a tax invoice shows the seller's TRN. */
export function titleOf(kind: 'invoice' | 'credit_note', taxNumber: string): string {
  if (kind === 'credit_note') return msg('Credit note');
  return taxNumber ? msg('Tax invoice') : msg('Invoice');
}
