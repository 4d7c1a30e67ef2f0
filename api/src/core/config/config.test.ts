import { readConfig } from './config';

test('nothing needs setting', () => {
  expect(readConfig({ PORT: '' })).toMatchObject({
    port: 3000,
    publicUrl: 'http://127.0.0.1:3000',
    demo: false,
    sandbox: false,
  });
});

const sandbox = { AFIYA_SANDBOX: '1' };

test.each([
  [{ PORT: '70000' }, 'PORT: Must be a whole number from 0 to 65535'],
  [{ PUBLIC_URL: 'shop.example.com' }, 'PUBLIC_URL: Must be a URL'],
  [{ DATABASE_URL: 'mysql://user:hush@example.com' }, 'DATABASE_URL: Must start with postgres://'],
  [{ SMTP_URL: 'hush' }, 'SMTP_URL: Must be a URL'],
  [{ AFIYA_DEMO: 'yes' }, 'AFIYA_DEMO: Must be 0 or 1'],
  [{ AFIYA_CLOCK: '2027-01-31T09:00:00Z' }, 'only in the sandbox'],
  [{ ...sandbox, AFIYA_CLOCK: 'tomorrow' }, 'AFIYA_CLOCK: Must be an instant'],
  [{ STRIPE_SECRET_KEY: 'sk_live_hush' }, 'STRIPE_WEBHOOK_SECRET: Must be set'],
  [{ ...sandbox, STRIPE_SECRET_KEY: 'sk_live_hush' }, 'STRIPE_SECRET_KEY is a live key'],
  [{ ...sandbox, TABBY_SECRET_KEY: 'sk_hush' }, 'TABBY_SECRET_KEY is a live key'],
  [{ TAMARA_MIN_TOTAL: '500', TAMARA_MAX_TOTAL: '100' }, 'TAMARA_MIN_TOTAL: Must not be above'],
  [{ ...sandbox, TAMARA_API_TOKEN: 'hush' }, 'TAMARA_API_TOKEN is a live key'],
])('%j is refused by name, without repeating a secret', (variables, reason) => {
  expect(() => readConfig(variables)).toThrow(reason);
  expect(() => readConfig(variables)).not.toThrow('hush');
});

test("the sandbox takes a provider's test keys", () => {
  const { payments } = readConfig({
    ...sandbox,
    STRIPE_SECRET_KEY: 'sk_test_a',
    STRIPE_WEBHOOK_SECRET: 'whsec_a',
    TAMARA_API_TOKEN: 'a',
    TAMARA_NOTIFICATION_TOKEN: 'b',
    TAMARA_ENVIRONMENT: 'sandbox',
  });
  expect(payments.providers).toMatchObject([
    { keys: ['sk_test_a', 'whsec_a'], isLive: false },
    { keys: null },
    { keys: ['a', 'b'], isLive: false },
  ]);
});
