import { sampleTerms } from '../../testing/sample-terms';
import { paymentPromise } from './payment-promise';

const [CASH, CARD, TAMARA, TABBY] = [1, 2, 3, 4];

test.each([
  [[CASH], 'Pay when your order arrives'],
  [[CARD], 'By card'],
  [[TABBY], 'In 4 interest-free payments'],
  [[CARD, CASH], 'By card or cash on delivery'],
  [[TABBY, CASH], 'By cash on delivery\nOr in 4 interest-free payments'],
  [[CARD, TAMARA, CASH], 'By card or cash on delivery\nOr in 4 interest-free payments'],
])('providers %j are promised as %j', (providers, text) => {
  expect(paymentPromise(sampleTerms(providers)).text).toBe(text);
});
