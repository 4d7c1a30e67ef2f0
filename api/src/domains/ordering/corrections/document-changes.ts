import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import type { Sale, SaleLine } from '../invoices/invoice-content';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { Invoices } from '../invoices/invoices';
import { postDocumentsOf } from '../ledger/post-documents';
import { saleOf } from '../orders/order-sale';
import type { OrderRow } from '../orders/order-tables';

const keyOf = ({ variantId, description }: SaleLine) => variantId ?? description;

/** The lines by which one sale is more than another. Each has its share of the VAT, so documents still add up to the order. */
function linesGained({ lines: before }: Sale, { lines: after }: Sale): SaleLine[] {
  return after.flatMap((line) => {
    const was = before.find((each) => keyOf(each) === keyOf(line));
    const total = line.total - (was?.total ?? 0);
    if (total <= 0) return [];
    const isFee = line.variantId === undefined;
    const [quantity, unitPrice] = isFee
      ? [1, total]
      : [line.quantity - (was?.quantity ?? 0), line.unitPrice];
    return [
      {
        ...line,
        quantity,
        unitPrice,
        discount: quantity * unitPrice - total,
        total,
        vat: line.vat - (was?.vat ?? 0),
      },
    ];
  });
}

const totalsOf = (lines: SaleLine[]) => ({
  total: sum(lines.map(({ total }) => total)),
  vat: sum(lines.map(({ vat }) => vat)),
});

export const CORRECTED = { reason: msg('The order was corrected'), reasonAr: 'تم تعديل الطلب' };

/** An issued invoice never changes, so what is added gets an invoice of its own, and what goes a credit note. */
export async function issueChanges(
  tx: Db,
  invoices: Invoices,
  before: OrderRow,
  after: OrderRow,
): Promise<(TaxDocument | null)[]> {
  const [was, is] = [saleOf(before), saleOf(after)];
  const [added, removed] = [linesGained(was, is), linesGained(is, was)];
  const { total: amount, vat } = totalsOf(removed);
  // The ledger reads a line's brand and offers from the order, which no longer has those that went.
  await postDocumentsOf(tx, [before]);
  const documents = [
    added.length > 0
      ? await invoices.supplement(tx, { ...is, lines: added, ...totalsOf(added) })
      : null,
    amount > 0
      ? await invoices.credit(tx, after.reference, { ...CORRECTED, amount, vat, lines: removed })
      : null,
  ];
  await postDocumentsOf(tx, [after]);
  return documents;
}
