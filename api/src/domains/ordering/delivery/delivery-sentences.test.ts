import { DEFAULT_DELIVERY_RULES } from '@afiya/contracts/cart-checkout/delivery-rules';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { translatorOf } from '../../../core/language/translator';
import { SETTINGS } from '../../../testing/shop-driver';
import { deliverySentences } from './delivery-sentences';

const said = (changes = {}, locale = 'en') =>
  deliverySentences(
    { ...SETTINGS, delivery_rules: { ...DEFAULT_DELIVERY_RULES, ...changes } },
    translatorOf(locale),
  );
const only = (...kept) =>
  Object.fromEntries(EMIRATES.map((each) => [each, { delivers: kept.includes(each) }]));

test("the defaults read as the specification's", () => {
  expect(said()).toMatchObject({
    delivery_headline: 'Free delivery across the UAE from AED 200.00',
    standard_title: 'Standard within 1 to 2 days',
    standard_terms: 'To every emirate\nAED 15.75, free from AED 200.00',
    express_headline: '4-hour express in Dubai',
    express_title: 'Express within 4 hours',
    express_terms: 'Dubai only, 09:00 AM to 06:00 PM\nAED 26.25, free from AED 400.00',
    pickup_headline: 'Free store pickup',
    store_hours: 'Open 7 days a week, 10AM to 10PM',
    store_times: '10AM to 10PM, 7 days a week',
  });
});

test.each([
  [
    { emirates: { Ajman: { free_from: 300 } } },
    'delivery_headline',
    'Free delivery across the UAE from AED 300.00',
  ],
  [{ emirates: { Ajman: { free_from: 'never' } } }, 'delivery_headline', 'Delivery across the UAE'],
  [{ emirates: only('Dubai') }, 'delivery_headline', 'Free delivery to Dubai from AED 200.00'],
  [{ emirates: only() }, 'standard_summary', ''],
  [
    { emirates: { Ajman: { fee: 30 }, Fujairah: { delivers: false } } },
    'standard_terms',
    'Everywhere but Fujairah\nUp to AED 30.00, by emirate and order total',
  ],
  [
    { days_off: ['sun'], days: { min: 1, max: 1 } },
    'standard_title',
    'Standard within 1 working day',
  ],
  [{ express: { ...DEFAULT_DELIVERY_RULES.express, emirates: [] } }, 'express_headline', ''],
  [{ pickup: { offered: false, hours: 2 } }, 'pickup_summary', ''],
  [
    { store: { opens: '09:30', closes: '00:00', closed_on: ['sun', 'sat'] } },
    'store_hours',
    'Open 9:30AM to 12AM, except Saturday and Sunday',
  ],
])('with %j, %s is %j', (changes, key, text) => {
  expect(said(changes)[key]).toBe(text);
});

test.each([
  {},
  {
    cutoff: '14:00',
    days_off: ['fri'],
    emirates: { Ajman: { fee: 30, days: { min: 3, max: 11 } }, Fujairah: { delivers: false } },
  },
])('no English is left in the Arabic of %j', (changes) =>
  expect(Object.values(said(changes, 'ar')).join()).not.toMatch(/[a-z{#]/i),
);
