import { formatMessage } from './format-message';
import { localePath, splitLocale } from './locale';

const forms = {
  zero: ['لا'],
  one: ['واحد'],
  two: ['اثنان'],
  few: ['#', ' قليل'],
  many: ['#', ' كثير'],
  other: ['#', ' آخر'],
};
const messages = {
  items: [['count', 'plural', forms]],
  'Call {phone}': ['اتصل ', ['phone']],
} as any;

test.each([
  [0, 'لا'],
  [1, 'واحد'],
  [2, 'اثنان'],
  [10, '10 قليل'],
  [11, '11 كثير'],
  [100, '100 آخر'],
  [103, '103 قليل'],
])('Arabic has its own form for %i', (count, text) =>
  expect(formatMessage('ar', messages, 'items', { count })).toBe(text),
);

test.each([
  ['+971 50 123 4567', '\u2068+971 50 123 4567\u2069'],
  ['AF-12', '\u2068AF-12\u2069'],
  ['04 123 4567', '\u206804 123 4567\u2069'],
  ['1,234.50', '1,234.50'],
  ['دبي', 'دبي'],
])('%s keeps its order in an Arabic sentence', (phone, shown) => {
  expect(formatMessage('ar', messages, 'Call {phone}', { phone })).toBe(`اتصل ${shown}`);
  expect(formatMessage('en', {}, 'Call {phone}', { phone })).toBe(`Call ${phone}`);
});

test('a message with no translation is English, and a value is never read as a message', () => {
  expect(formatMessage('ar', messages, 'Hi {name}', { name: '{name} #' })).toBe('Hi {name} #');
  expect(formatMessage('ar', messages, 'constructor')).toBe('constructor');
});

test.each([
  ['/', '/ar'],
  ['/?q=1', '/ar?q=1'],
  ['/shop', '/ar/shop'],
  ['/argan', '/ar/argan'],
])('%s is %s in Arabic', (plain, arabic) => {
  expect(localePath('ar', plain)).toBe(arabic);
  expect(splitLocale(arabic)).toEqual(['ar', plain]);
  expect(splitLocale(plain)).toEqual(['en', plain]);
});
