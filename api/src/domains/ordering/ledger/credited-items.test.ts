import { creditedItems } from './credited-items';
import { namedItem } from './ledger-items';

test('a plain refund takes no VAT back from an item that bore none', () => {
  const balances = [
    { ...namedItem('Taxed'), variantId: 1, units: 1, total: 10_500, vat: 500 },
    { ...namedItem('Zero-rated'), variantId: 2, units: 1, total: 10_500, vat: 0 },
  ];
  const credit = { invoiceNumber: '', reason: '', valueBefore: 21_000, amount: 2100, vat: 50 };
  expect(creditedItems(credit, balances).map(({ total, vat }) => [total, vat])).toEqual([
    [-1050, -50],
    [-1050, 0],
  ]);
});
