import { setImmediate } from 'node:timers/promises';
import { dubaiDay } from '../../../../core/dubai-time';
import { formatAed, formatFils } from '../../../../core/money/format-money';
import type { Credit, SaleLine } from '../invoice-content';
import type { TaxDocument } from '../invoice-tables';
import { TITLES, WORDING, type Label } from './invoice-labels';
import { COLOR, createSheet, PAGE, type Cell, type Sheet } from './pdf-sheet';

const HALF = PAGE.width / 2;
const SIDE = 142;
const arabic = { align: 'right', direction: 'rtl' } as const;

/** English at the left and Arabic at the right. */
function pair(sheet: Sheet, [english, inArabic]: Label, style: Partial<Cell> = {}): void {
  sheet.row([
    { text: english, x: 0, width: HALF, ...style },
    { text: inArabic, x: HALF, width: HALF, ...arabic, ...style },
  ]);
}

/** One value between its two labels. */
function fact(
  sheet: Sheet,
  [english, inArabic]: Label,
  value: string,
  style: Partial<Cell> = {},
): void {
  if (!value) return;
  const label = { width: SIDE, color: COLOR.muted, ...style };
  sheet.row([
    { text: english, x: 0, ...label },
    { text: value, x: SIDE, width: PAGE.width - 2 * SIDE, align: 'center', ...style },
    { text: inArabic, x: PAGE.width - SIDE, ...arabic, ...label },
  ]);
}

const COLUMNS: { label: Label; width: number; of(line: SaleLine): string }[] = [
  {
    label: WORDING.description,
    width: 149,
    of: (line) => line.description,
  },
  { label: WORDING.quantity, width: 44, of: (line) => String(line.quantity) },
  { label: WORDING.unitPrice, width: 56, of: (line) => formatFils(line.unitPrice) },
  { label: WORDING.discount, width: 54, of: (line) => formatFils(line.discount) },
  { label: WORDING.net, width: 58, of: (line) => formatFils(line.total - line.vat) },
  { label: WORDING.rate, width: 36, of: (line) => (line.zeroRated ? '0%' : '5%') },
  { label: WORDING.vat, width: 50, of: (line) => formatFils(line.vat) },
  { label: WORDING.lineTotal, width: 60, of: (line) => formatFils(line.total) },
];

function printLines(sheet: Sheet, lines: SaleLine[], color: string): void {
  function tableRow(texts: string[], style: Partial<Cell>, inArabic?: string): void {
    let x = 0;
    sheet.row(
      COLUMNS.map(({ width }, index) => {
        x += width;
        return {
          text: texts[index] ?? '',
          arabic: index === 0 ? inArabic : undefined,
          x: x - width,
          width,
          align: index ? 'right' : 'left',
          size: 8.5,
          ...style,
        };
      }),
    );
    sheet.rule();
  }
  const head = () =>
    tableRow(
      COLUMNS.map(({ label }) => label.join('\n')),
      { bold: true, color },
    );
  head();
  sheet.onNewPage(head);
  for (const line of lines)
    tableRow(
      COLUMNS.map((column) => column.of(line)),
      {},
      line.descriptionAr,
    );
  sheet.onNewPage(null);
}

const GRAND = { bold: true, size: 11 };

/** A document with nothing at 0% has one rate, which its totals name. */
function printRates(sheet: Sheet, net: number, zeroRated = 0): void {
  if (zeroRated === 0) return;
  fact(sheet, WORDING.standardRated, formatAed(net - zeroRated));
  fact(sheet, WORDING.zeroRated, formatAed(zeroRated));
}

function printCredit(sheet: Sheet, credit: Credit, color: string): void {
  fact(sheet, WORDING.reason, [credit.reason, credit.reasonAr].filter(Boolean).join('\n'));
  sheet.rule();
  if (credit.lines) printLines(sheet, credit.lines, color);
  sheet.need(credit.zeroRatedTotal ? 140 : 100);
  fact(sheet, WORDING.valueBefore, formatAed(credit.valueBefore));
  fact(sheet, WORDING.valueAfter, formatAed(credit.valueBefore - credit.amount));
  printRates(sheet, credit.amount - credit.vat, credit.zeroRatedTotal);
  fact(sheet, WORDING.differenceNet, formatAed(credit.amount - credit.vat));
  fact(sheet, WORDING.differenceVat, formatAed(credit.vat));
  fact(sheet, WORDING.credited, formatAed(credit.amount), { ...GRAND, color });
}

const titlesOf = ({ content }: TaxDocument) =>
  content.seller.taxNumber ? TITLES.registered : TITLES.unregistered;

function printDocument(sheet: Sheet, document: TaxDocument, logo?: Buffer | null): void {
  const { kind, number, issuedAt, content } = document;
  const { seller, buyer, credit } = content;
  const titles = titlesOf(document);
  sheet.begin((page, pages) => `${number} · ${page} / ${pages}`);

  const color = seller.colour ?? COLOR.green;
  if (logo) {
    sheet.picture(logo, [170, 48]);
    sheet.skip(10);
  }
  pair(sheet, titles[kind], { size: 22, bold: true, color });
  if (content.isSupplement) pair(sheet, WORDING.supplement, { color: COLOR.muted });
  if (content.isTest) pair(sheet, WORDING.test, { color: COLOR.muted });
  sheet.skip(10);
  pair(sheet, [seller.name, seller.nameAr], { size: 11, bold: true });
  pair(sheet, [seller.address, seller.addressAr]);
  sheet.rule();
  fact(sheet, WORDING.taxNumber, seller.taxNumber);
  fact(sheet, WORDING.licence, seller.licenceNumber);
  fact(sheet, WORDING.sellerContact, seller.contact);
  fact(sheet, WORDING.number, number, { bold: true });
  fact(sheet, WORDING.issued, dubaiDay(issuedAt));
  if (credit) {
    fact(sheet, titles.original, credit.invoiceNumber);
  } else {
    // Issuing the invoice is itself the earliest event that fixes the date of supply.
    fact(sheet, WORDING.supplied, dubaiDay(issuedAt));
    fact(sheet, WORDING.delivery, content.deliveryDay);
  }
  fact(sheet, WORDING.order, content.orderReference);
  sheet.rule();
  fact(sheet, WORDING.buyer, buyer.name);
  fact(sheet, WORDING.buyerAddress, buyer.address);
  fact(sheet, WORDING.buyerContact, buyer.contact);
  sheet.rule();

  if (credit) {
    printCredit(sheet, credit, color);
  } else {
    sheet.skip(8);
    printLines(sheet, content.lines, color);
    sheet.need(content.zeroRatedTotal ? 130 : 90);
    printRates(sheet, content.total - content.vat, content.zeroRatedTotal);
    fact(sheet, WORDING.totalNet, formatAed(content.total - content.vat));
    fact(sheet, WORDING.totalVat, formatAed(content.vat));
    fact(sheet, WORDING.total, formatAed(content.total), { ...GRAND, color });
    sheet.skip(14);
    pair(sheet, WORDING.amountsNote, { size: 7, color: COLOR.muted });
  }
}

/** `logos` has each seller's logo by its address. */
export async function printDocuments(
  documents: TaxDocument[],
  logos = new Map<string | undefined, Buffer | null>(),
): Promise<Buffer> {
  const first = documents[0] as TaxDocument;
  const sheet = createSheet({
    Title: documents.length > 1 ? 'Invoices' : `${titlesOf(first)[first.kind][0]} ${first.number}`,
    Author: first.content.seller.name,
    CreationDate: first.issuedAt,
  });
  for (const document of documents) {
    printDocument(sheet, document, logos.get(document.content.seller.logoUrl));
    // Hundreds take seconds, and shoppers must not wait for them.
    await setImmediate();
  }
  return sheet.finish();
}
