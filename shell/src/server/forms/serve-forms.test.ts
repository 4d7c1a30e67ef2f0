import { jest } from '@jest/globals';
import { createHttpServer } from '../http-server';
import { createGates } from '../overload/gates';
import { RendererStopped } from '../renderer-pool/renderer-process';
import { serveForms } from './serve-forms';

const config = { logLevel: 'silent', publicUrl: 'http://shop.example.com' };
const description = { actions: [{ name: 'join', module: './join', access: 'public' }] };
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
const act = jest.fn();
let app;

beforeAll(async () => {
  app = await createHttpServer(config);
  const parts = [{ remote: 'club', code: 'code', release: { release: 'c1', description } }];
  const shell = {
    config,
    composer: { isReady: true, serving: [], compose: async () => parts },
    registry: { check: async () => 'r1' },
    gates: createGates({ counter: () => () => {} }),
    counts: { add: () => {} },
    renderers: { act },
  };
  serveForms(app, shell, {
    read: async () => ({
      page: { state: {}, cookies: {} },
      settings: { theme_primary: '#402080' },
    }),
    answer: async (reply, _located, { page }) => reply.send(page.state),
  });
});
beforeEach(() => act.mockReset());

const post = (payload, headers = FORM) =>
  app.inject({ method: 'POST', url: '/club', payload, headers });
const ending = (outcome, cookies = []) =>
  act.mockResolvedValue({ outcome, toasts: [], cookies, faults: [] });

test.each([
  ['from another site', '_action=club:join', { ...FORM, origin: 'http://other.example.com' }, 403],
  ['that names no action', 'name=a', FORM, 404],
  ['whose action is gone', '_action=club:leave', FORM, 404],
  ['over 64 kB', `_action=club:join&a=${'x'.repeat(70_000)}`, FORM, 413],
  ['of over 200 fields', `_action=club:join${'&a=1'.repeat(200)}`, FORM, 413],
  ['with files', '--a--', { 'content-type': 'multipart/form-data; boundary=a' }, 415],
])('a form %s runs nothing', async (_, payload, headers, status) => {
  expect([(await post(payload, headers)).statusCode, act.mock.calls]).toEqual([status, []]);
});

test('a form that is done leads on with a GET, and its cookies are set', async () => {
  ending({ location: '/welcome' }, [{ name: 'tier', days: 1, value: 'gold' }]);
  const { statusCode, headers } = await post('_action=club:join');
  expect([statusCode, headers.location]).toEqual([303, '/welcome']);
  expect(headers['set-cookie']).toMatch(/^tier=gold; Max-Age=86400/);
});

test("another site is reached by a page, since the policy's form-action would stop a redirect", async () => {
  ending({ location: 'https://pay.example.com/?a="b"' });
  const { statusCode, headers, body } = await post('_action=club:join');
  expect([statusCode, headers.refresh]).toEqual([200, '0;url=https://pay.example.com/?a=%22b%22']);
  expect(body).toContain('Continue to pay.example.com');
  expect(body).toContain('--color-green:#402080');
});

test('an action whose renderer stops is not run again, and the form comes back with what was typed', async () => {
  act.mockRejectedValue(new RendererStopped({ cause: 'looped' }, true));
  const answer = await post('_action=club:join&name=Noura');
  expect([answer.statusCode, act.mock.calls.length]).toEqual([503, 1]);
  expect(answer.json()).toMatchObject({
    'shell/feedback': { values: { name: 'Noura' } },
    'shell/toasts': [{ message: expect.stringContaining('cannot tell whether') }],
  });
});
