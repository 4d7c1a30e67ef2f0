import { sampleOrder } from '../../testing/sample-order';
import { describePayment } from './order-labels';

test.each([
  ['cash', 'Cash on Delivery', 'Paid by cash'],
  ['card', 'Card', 'Paid by card'],
  ['instalments', 'Lendly', 'Paid by Lendly'],
  ['unknown', 'Voucherly', 'Paid by Voucherly'],
  [undefined, undefined, 'Paid by provider'],
])('a payment of kind %s labelled %s reads "%s", whatever its provider', (kind, label, text) => {
  const payment = { ...sampleOrder().payment, provider: 905, kind, label };
  expect(describePayment(sampleOrder({ payment }))).toBe(text);
});
