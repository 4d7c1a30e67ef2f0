import { columnsOf } from './past-order';

test("a line keeps its product's labels in both languages, and none of today's terms", () => {
  const labels = {
    variantId: 7,
    productName: 'Sidr Honey',
    productNameAr: 'عسل السدر',
    brandName: 'Example Apiary',
    brandNameAr: 'منحل المثال',
    categoryNames: ['Honey'],
    categoryNamesAr: ['عسل'],
  };
  const today = { unitPrice: 3000, regularPrice: 5000, available: 4, buyOneGetOne: true };
  const order = {
    lines: [{ name: 'Sidr Honey', sku: '', quantity: 1, unitPrice: 4200 }],
    past: { status: 'fulfilled' },
    total: 4200,
    deliveryFee: 0,
    vat: 200,
    refunded: 0,
  };
  expect(columnsOf(order as never, [{ ...labels, ...today } as never]).lines).toEqual([
    {
      ...labels,
      id: 1,
      quantity: 1,
      unitPrice: 4200,
      discount: 0,
      total: 4200,
      vat: 200,
      buyOneGetOne: false,
      stockTaken: 0,
    },
  ]);
});
