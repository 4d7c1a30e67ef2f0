import { readConfig } from '../../core/config/config';
import { readProviderSetups } from './provider-setups';

const sandbox = { AFIYA_SANDBOX: '1' };
const read = (variables) => readProviderSetups(readConfig(variables));

test.each([
  [{ STRIPE_SECRET_KEY: 'sk_live_hush' }, 'STRIPE_WEBHOOK_SECRET: Must be set'],
  [{ ...sandbox, STRIPE_SECRET_KEY: 'sk_live_hush' }, 'STRIPE_SECRET_KEY is a live key'],
  [{ ...sandbox, TABBY_SECRET_KEY: 'sk_hush' }, 'TABBY_SECRET_KEY is a live key'],
  [{ TAMARA_MIN_TOTAL: '500', TAMARA_MAX_TOTAL: '100' }, 'TAMARA_MIN_TOTAL: Must not be above'],
  [{ ...sandbox, TAMARA_API_TOKEN: 'hush' }, 'TAMARA_API_TOKEN is a live key'],
])('%j is refused by name, without repeating a secret', (variables, reason) => {
  expect(() => read(variables)).toThrow(reason);
  expect(() => read(variables)).not.toThrow('hush');
});

test("the sandbox takes a provider's test keys", () => {
  const setups = read({
    ...sandbox,
    STRIPE_SECRET_KEY: 'sk_test_a',
    STRIPE_WEBHOOK_SECRET: 'whsec_a',
    TAMARA_API_TOKEN: 'a',
    TAMARA_NOTIFICATION_TOKEN: 'b',
    TAMARA_ENVIRONMENT: 'sandbox',
  });
  expect(setups).toMatchObject([
    { keys: ['sk_test_a', 'whsec_a'], isLive: false },
    { keys: null },
    { keys: ['a', 'b'], isLive: false },
  ]);
});
