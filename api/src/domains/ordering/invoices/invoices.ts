import { deriveTheme } from '@afiya/contracts/shell/theme';
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { Mail } from '../../../core/mail/mail';
import type { AttachmentRef } from '../../../core/mail/mail-message';

import type { ShopSettings } from '../../../core/shop-settings';
import { createResizer } from '../../catalog';
import { creditFigures, type CreditAsked } from './credit-figures';
import {
  zeroRatedIn,
  type Credit,
  type DocumentContent,
  type Sale,
  type Seller,
} from './invoice-content';
import { documentCounters, taxDocuments, type TaxDocument } from './invoice-tables';

/** The caller holds the order's lock, so one order's documents are issued one at a time. */
export interface Invoices {
  /** Issues the sale's invoice, unless it has one. */
  invoice(tx: Db, sale: Sale): Promise<TaxDocument>;
  /** Issues a further invoice, for what a correction has added. */
  supplement(tx: Db, sale: Sale): Promise<TaxDocument>;
  /** Null when the order was never invoiced. Without a `vat`, the lines are fitted to the amount. */
  credit(
    tx: Db,
    orderReference: string,
    credit: CreditAsked & Pick<Credit, 'reason' | 'reasonAr'>,
  ): Promise<TaxDocument | null>;
  of(db: Db, orderReferences: string[]): Promise<TaxDocument[]>;
  pdf(document: TaxDocument): Promise<Buffer>;
  /** One file, in which each starts a page. */
  pdfOfAll(documents: TaxDocument[]): Promise<Buffer>;
  attach(document: TaxDocument): AttachmentRef;
}

const PREFIX = { invoice: 'INV', credit_note: 'CN' };

const numberOf = (prefix: string, count: number) => `${prefix}-${String(count).padStart(6, '0')}`;

/** A subquery for the order of a document whose number is typed as `INV-000012`, `inv 12` or `000012`. */
export function orderOfDocument(typed: string): SQL | undefined {
  const [, prefix, digits] = /^#?(INV|CN)?[\s#-]*(\d{1,9})$/.exec(typed.trim().toUpperCase()) ?? [];
  if (!digits) return undefined;
  const number = numberOf(prefix ?? PREFIX.invoice, Number(digits));
  return sql`(select ${taxDocuments.orderReference} from ${taxDocuments} where ${taxDocuments.number} = ${number})`;
}

export function createInvoices(
  { db, clock, config, files, onStart }: Core,
  { settings, mail }: { settings: ShopSettings; mail: Mail },
): Invoices {
  const resize = createResizer(files);

  async function readSeller(tx: Db): Promise<Seller> {
    const shop = await settings.read(tx);
    return {
      name: shop.legal_name || shop.shop_name,
      nameAr: shop.legal_name_ar || (shop.legal_name ? '' : shop.shop_name_ar),
      address: shop.store_address,
      addressAr: shop.store_address_ar,
      contact: [shop.shop_email, shop.shop_phone].filter(Boolean).join(' · '),
      taxNumber: shop.tax_registration_number,
      licenceNumber: shop.trade_licence_number,
      colour: deriveTheme(shop).green,
      logoUrl: shop.logo_url,
    };
  }

  async function issue(
    tx: Db,
    kind: TaxDocument['kind'],
    sale: Sale & { credit?: Credit },
  ): Promise<TaxDocument> {
    const content: DocumentContent = {
      ...sale,
      zeroRatedTotal: zeroRatedIn(sale.lines),
      seller: await readSeller(tx),
      isTest: config.sandbox,
    };
    const [counter] = await tx
      .insert(documentCounters)
      .values({ kind, last: 1 })
      .onConflictDoUpdate({
        target: documentCounters.kind,
        set: { last: sql`${documentCounters.last} + 1` },
      })
      .returning();
    const number = numberOf(PREFIX[kind], counter?.last ?? 0);
    const values = {
      number,
      kind,
      orderReference: sale.orderReference,
      issuedAt: clock.now(),
      content,
    };
    const [document] = await tx.insert(taxDocuments).values(values).returning();
    return document as TaxDocument;
  }

  const of: Invoices['of'] = (tx, references) =>
    tx
      .select()
      .from(taxDocuments)
      .where(inArray(taxDocuments.orderReference, references))
      .orderBy(taxDocuments.id);

  // The PDF library is large, so it loads with the first document and not at start-up.
  const pdfOfAll: Invoices['pdfOfAll'] = async (documents) => {
    const logos = new Map<string | undefined, Buffer | null>();
    for (const logoUrl of new Set(documents.map(({ content }) => content.seller.logoUrl)))
      if (logoUrl) logos.set(logoUrl, await resize(logoUrl.slice(1), 480, 'png'));
    return (await import('./pdf/invoice-pdf')).printDocuments(documents, logos);
  };
  const pdf: Invoices['pdf'] = (document) => pdfOfAll([document]);

  const attachment = mail.defineAttachment('tax-document', async (number) => {
    const [document] = await db.select().from(taxDocuments).where(eq(taxDocuments.number, number));
    if (!document) throw new Error(`There is no document ${number}`);
    return { filename: `${number}.pdf`, content: await pdf(document) };
  });

  onStart(async ({ note }) => {
    if (config.sandbox || (await readSeller(db)).taxNumber) return;
    note('Invoices have no tax registration number yet: see the setting tax_registration_number.');
  });

  return {
    of,
    pdf,
    attach: ({ number }) => attachment(number),
    invoice: async (tx, sale) =>
      (await of(tx, [sale.orderReference]))[0] ?? issue(tx, 'invoice', sale),
    pdfOfAll,
    supplement: (tx, sale) => issue(tx, 'invoice', { ...sale, isSupplement: true }),
    async credit(tx, orderReference, { amount, vat, lines, ...reasons }) {
      const documents = await of(tx, [orderReference]);
      const invoices = documents.filter(({ kind }) => kind === 'invoice');
      const [first] = invoices;
      if (!first) return null;
      const issued = documents.map(({ content }) => content);
      const credit = {
        ...reasons,
        invoiceNumber: invoices.map(({ number }) => number).join(', '),
        ...creditFigures(issued, { amount, vat, lines }),
      };
      return issue(tx, 'credit_note', { ...first.content, credit });
    },
  };
}
