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
])('%j is refused by name, without repeating a secret', (variables, reason) => {
  expect(() => readConfig(variables)).toThrow(reason);
  expect(() => readConfig(variables)).not.toThrow('hush');
});
