import { scrubMessage } from './scrub-message';

test.each([
  ['No points for layla.h+shop@example.com', 'No points for [email]'],
  ['No points for ليلى@example.com or a%40example.com', 'No points for [email] or [email]'],
  ['Call +971 50 123 4567, (04) 123-4567 or ٠٥٠١٢٣٤٥٦٧', 'Call [number], [number] or [number]'],
  [
    'GET https://me:pw@shop.example/rate?token=abc&to=Layla failed',
    'GET https://shop.example/rate failed',
  ],
  ['At /search#layla and ?q=insulin', 'At /search and'],
  [
    'Sent Bearer abc.def-123 and {"password":"hunter2"}',
    'Sent Bearer [token] and {"password":"[token]"}',
  ],
  ['Bad eyJhbGciOi.eyJzdWIi.c2ln or Zx9kQ2mB7vLp0aTt4RwYc8', 'Bad [token] or [token]'],
  ['AF-7K2M-9XQ4-TB3D in 3f2b8c1e-7a4d-4e0b-9c55-0a1b2c3d4e5f', '[id] in [id]'],
  ['customer_id=42 at /subscription/manage/7', 'customer_id=[id] at /subscription/manage/[id]'],
  ['From 203.0.113.9 or 2001:db8::7', 'From [address] or [address]'],
  [
    `Unexpected token 'L', "Layla Hass"... is not valid JSON`,
    "Unexpected token 'L', [text] is not valid JSON",
  ],
  ['Two\nlines \u001b[2J', 'Two lines [2J'],
])('%s', (message, expected) => expect(scrubMessage(message)).toBe(expected));

test.each([
  "Cannot read properties of undefined (reading 'getBoundingClientRect')",
  'Minified React error #418; visit https://react.dev/errors/418 for the full message',
  'Loading chunk 152 failed: /releases/catalog/0a1b2c3d4e5f6a7b/web/152.js',
  'تعذّر حساب النقاط',
])('%s stays as it is', (message) => expect(scrubMessage(message)).toBe(message));

test('a long message is cut', () => expect(scrubMessage('ab '.repeat(300))).toHaveLength(300));
