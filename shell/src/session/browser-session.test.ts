import { sessionSlice, signedIn, signedOut } from '@afiya/contracts/shell/session';
import { createTestHost } from '@afiya/platform/testing';
import { createBrowserSession } from './browser-session';

const customer = (id: number, first_name = 'Test') => ({ id, first_name }) as any;
const login = { method: 'POST', path: '/api/authentication/login' } as any;

function setUp(initial?: any) {
  const { host } = createTestHost({ remote: 'shell', customer: initial });
  const happened: string[] = [];
  const pending: { path: string; answer(body: unknown, status?: number): void }[] = [];
  const tabs = { postMessage: () => happened.push('told other tabs'), onmessage: null as any };
  host.bus.on(signedIn, () => happened.push('signed in'));
  host.bus.on(signedOut, () => happened.push('signed out'));
  const session = createBrowserSession({
    host: () => host,
    tabs,
    onChange: (cause) => happened.push(`changed by ${cause}`),
    transport: ({ path }) =>
      new Promise((resolve) =>
        pending.push({ path, answer: (body, status = 200) => resolve({ status, body }) }),
      ),
  });
  return { session, pending, happened, tabs, who: () => host.store.read(sessionSlice).customer };
}

test("signing in goes through the shell's route, and tells the remotes and the other tabs", async () => {
  const { session, pending, happened, who } = setUp();
  const signingIn = session.signIn(login, { body: {} } as any);
  pending[0].answer({ customer: customer(1), details: { message: 'Welcome' } });

  expect(await signingIn).toEqual({ message: 'Welcome' });
  expect(pending[0].path).toBe('/session/login');
  expect(who()).toEqual(customer(1));
  expect(happened).toEqual(['signed in', 'changed by sign-in', 'told other tabs']);
});

test('a refused sign-in changes nothing', async () => {
  const { session, pending, happened } = setUp();
  const signingIn = session.signIn(login, { body: {} } as any);
  pending[0].answer({ code: 'wrong', message: 'Wrong password' }, 401);
  await expect(signingIn).rejects.toThrow('Wrong password');
  expect(happened).toEqual([]);
});

test.each([
  ['another customer', customer(2), ['signed out', 'signed in', 'changed by elsewhere']],
  ['nobody', null, ['signed out', 'changed by elsewhere']],
  ['the same customer with a new name', customer(1, 'Renamed'), []],
])('a refresh that finds %s', async (_, found, expected) => {
  const { session, pending, happened, who } = setUp(customer(1));
  const refreshing = session.refresh();
  pending[0].answer({ customer: found });
  await refreshing;
  expect(who()).toEqual(found);
  expect(happened).toEqual(expected);
});

test('a late answer from before a sign-out does not sign the customer back in', async () => {
  const { session, pending, who } = setUp(customer(1));
  const refreshing = session.refresh();
  const signingOut = session.signOut();
  pending[1].answer({ customer: null });
  await signingOut;
  pending[0].answer({ customer: customer(1) });
  await refreshing;
  expect(who()).toBeNull();
});
