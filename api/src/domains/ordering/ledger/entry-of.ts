import { dubaiDay } from '../../../core/dubai-time';
import { sum } from '../../../core/money/allocation';
import type { DocumentContent } from '../invoices/invoice-content';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { OrderRow, RefundRow } from '../orders/order-tables';
import { REPLACEMENT } from '../returns/return-units';
import { creditedItems, leavesNothing } from './credited-items';
import { invoicedItems } from './invoiced-items';
import { balancesOf, namedItem } from './ledger-items';
import type { Item, LedgerEntry, LedgerLine } from './ledger-tables';
import type { Traits } from './order-traits';

// What the ledger says of a tax document. Nothing here reads or writes.

interface Facts {
  order: OrderRow;
  traits: Traits;
  /** What the ledger has of the order so far. */
  earlier: { entries: LedgerEntry[]; lines: Item[] };
  /** The one that a credit note was issued for. */
  refund?: RefundRow;
}

/** As in the VAT export: an address ends in its emirate and country, and Al Ain is in Abu Dhabi. */
function emirateOf({ buyer }: DocumentContent): string {
  const emirate = buyer.address.split('\n').at(-2) ?? '';
  return emirate === 'Al Ain' ? 'Abu Dhabi' : emirate;
}

function soldBy(content: DocumentContent, { order, earlier, refund }: Facts) {
  const { credit } = content;
  if (credit) {
    const standing = sum(earlier.entries.map(({ orders }) => orders));
    const items = creditedItems(credit, balancesOf(earlier.lines), refund);
    return {
      orders: leavesNothing(credit) ? -standing : 0,
      items,
      total: -credit.amount,
      vat: -credit.vat,
    };
  }
  const { total, vat, isSupplement } = content;
  // Its goods were sold once already, by the order that they replace.
  const isReplacement = !isSupplement && order.activity[0]?.title === REPLACEMENT;
  const items = isReplacement ? [] : invoicedItems(content, order);
  return { orders: isSupplement || isReplacement ? 0 : 1, items, total, vat };
}

export function entryOf(
  document: TaxDocument,
  facts: Facts,
): { entry: LedgerEntry; lines: LedgerLine[] } {
  const { content, orderReference } = document;
  const { items, ...figures } = soldBy(content, facts);
  const posting = { document: document.number, orderReference, day: dubaiDay(document.issuedAt) };
  // Whatever a document's own lines come to, reports must agree with the books.
  const rest = {
    total: figures.total - sum(items.map(({ total }) => total)),
    vat: figures.vat - sum(items.map(({ vat }) => vat)),
  };
  const all =
    rest.total || rest.vat ? [...items, { ...namedItem('Not itemised'), ...rest }] : items;
  return {
    entry: {
      ...(facts.earlier.entries[0] ?? facts.traits),
      ...posting,
      ...figures,
      discount: sum(all.map(({ discount }) => discount)),
      emirate: emirateOf(content),
    },
    lines: all.map((item, position) => ({ ...item, ...posting, position })),
  };
}
