import { sampleTerms } from '../testing/sample-terms';
import { canPayInFour, paymentPromise } from './payment-promise';

const [CASH, CARD, TAMARA, TABBY] = [1, 2, 3, 4];

test.each([
  [[CASH], 'Pay when your order arrives'],
  [[CARD, CASH], 'By card or cash on delivery'],
  [[TABBY, CASH], 'By cash on delivery\nOr in 4 interest-free payments'],
  [[CARD, TAMARA, CASH], 'By card or cash on delivery\nOr in 4 interest-free payments'],
])('providers %j are promised as %j', (providers, text) => {
  expect(paymentPromise(sampleTerms(providers)).text).toBe(text);
});

test.each([
  [49.99, false],
  [50, true],
  [1000, true],
  [1000.01, false],
])("Pay in 4 for %d keeps to the provider's limits", (price, offered) => {
  expect(canPayInFour(sampleTerms([TAMARA]), price)).toBe(offered);
});
