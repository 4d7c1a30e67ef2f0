import { apiEnvironment, shellEnvironment, withDefaults } from './environments';

const address = { host: '0.0.0.0', port: 3000 };

test('the shell, which runs the remotes, is given no secret', () => {
  const secrets = {
    DATABASE_URL: 'postgres://secret',
    SMTP_URL: 'smtp://secret',
    AFIYA_OPERATOR_TOKEN: 'secret',
    STRIPE_SECRET_KEY: 'secret',
    A_VARIABLE_OF_NEXT_YEAR: 'secret',
  };
  const env = withDefaults({ ...secrets, AFIYA_API_URL: 'http://127.0.0.1:1' }, address, false);

  expect(shellEnvironment(env, address)).toEqual({
    AFIYA_API_URL: 'http://127.0.0.1:1',
    PUBLIC_URL: 'http://127.0.0.1:3000',
    HOST: '0.0.0.0',
    PORT: '3000',
  });
  expect(apiEnvironment(env, address, [])).toMatchObject(secrets);
});

test.each([
  [true, {}, '1', '1'],
  [true, { AFIYA_DEMO: '0' }, '0', '1'],
  [true, { AFIYA_DEMO: '', AFIYA_SANDBOX: '0' }, '1', '0'],
  [false, {}, undefined, undefined],
])('--demo %s with %j', (isDemo, given, demo, sandbox) => {
  const env = withDefaults(given, address, isDemo);
  expect([env.AFIYA_DEMO, env.AFIYA_SANDBOX]).toEqual([demo, sandbox]);
});
