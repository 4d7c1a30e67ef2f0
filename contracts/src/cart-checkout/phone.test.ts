import { INVALID_PHONE, phoneField } from './phone';

test.each([
  '0501234567',
  '050 123 4567',
  '050-123-4567',
  '(050) 123 4567',
  '501234567',
  '+971501234567',
  ' +971 0 50 123 4567',
  '+971 (0)50 123 4567',
  '00971501234567',
  '00971 050 1234567',
  '971501234567',
  '9710501234567',
  '٠٥٠١٢٣٤٥٦٧',
  '+٩٧١٥٠١٢٣٤٥٦٧',
  '۰۵۰۱۲۳۴۵۶۷',
  '０５０１２３４５６７',
  '050\u00a0123\u00a04567',
  '\u202a+971 50\u200e 123 4567\u202c',
  'call 0501234567',
  '0501234567 ext 5',
])('%s is +971501234567', (typed) => {
  expect(phoneField.parse(typed)).toBe('+971501234567');
});

test.each([
  ['04 345 6789', '+97143456789'],
  ['+966501234567', '+966501234567'],
])('a landline or a visitor’s number is accepted: %s', (typed, stored) => {
  expect(phoneField.parse(typed)).toBe(stored);
});

test.each([
  '',
  '+971971501234567',
  '+971+971501234567',
  '+00971501234567',
  '050123456',
  '05012345678',
  '0511234567',
  '04 123 4567',
])('"%s" is refused', (typed) => {
  expect(phoneField.safeParse(typed).error.issues[0].message).toBe(INVALID_PHONE);
});
