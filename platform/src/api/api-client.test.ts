import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import { openEnum } from '@afiya/contracts/common/open-enum';
import * as z from 'zod/mini';
import { createApiClient } from './api-client';
import { isRefusal } from './api-error';

const getThing = defineEndpoint({
  method: 'GET',
  path: '/api/things/:slug',
  summary: 'A thing',
  access: 'public',
  params: z.object({ slug: z.string() }),
  query: z.any(),
  response: z.object({ status: openEnum(['placed']) }),
});
const input = { params: { slug: 'a' } };
const answering = (status: number, body: unknown) =>
  createApiClient(async () => ({ status, body }));

test("a shopper's text stays inside its part of the URL", async () => {
  const paths: string[] = [];
  const api = createApiClient(async ({ path }) => {
    paths.push(path);
    return { status: 200, body: { status: 'placed' } };
  });

  await api.call(getThing, {
    params: { slug: '../1/2 kg?x#' },
    query: { q: 'a&b=c', tag: ['x', 'y'], page: undefined, sale: false },
  });

  expect(paths).toEqual(['/api/things/..%2F1%2F2%20kg%3Fx%23?q=a%26b%3Dc&tag=x&tag=y&sale=false']);
});

test('an answer from a newer API is read: new fields are ignored, and new values become unknown', async () => {
  const answer = await answering(200, { status: 'teleported', extra: 1 }).call(getThing, input);
  expect(answer).toEqual({ status: 'unknown' });
});

test.each([
  [
    422,
    { code: 'invalid_input', message: 'No', errors: { a: ['No'] } },
    422,
    'invalid_input',
    true,
  ],
  [500, { code: 'internal_error', message: 'Oops' }, 500, 'internal_error', false],
  [502, null, 502, 'failed', false],
  [200, 'not the shape', 502, 'unexpected_answer', false],
])('%i %j fails as %i %s', async (sent, body, status, code, refused) => {
  const error = await answering(sent, body)
    .call(getThing, input)
    .catch((caught) => caught);
  expect(error).toMatchObject({ status, code, errors: (body as any)?.errors ?? {} });
  expect(isRefusal(error)).toBe(refused);
});

test('a lost connection is no refusal, and an aborted call is neither', async () => {
  const api = createApiClient(() => Promise.reject(new Error('gone')));

  const lost = await api.call(getThing, input).catch((caught) => caught);
  expect(lost).toMatchObject({ status: 0, code: 'unreachable' });
  expect(isRefusal(lost)).toBe(false);
  await expect(api.call(getThing, input, { signal: AbortSignal.abort() })).rejects.toThrow('gone');
});

describe('an attempt', () => {
  const makeThing = { ...getThing, method: 'POST' as const };
  const made = { status: 200, body: { status: 'placed' } };
  const lost = new Error('gone');

  /** Each outcome meets a new client, as after a reload. Answers with the keys that were sent. */
  async function keysSent(...outcomes) {
    const keys: unknown[] = [];
    for (const outcome of outcomes) {
      const api = createApiClient(async ({ headers }) => {
        keys.push(headers?.['idempotency-key']);
        if (outcome instanceof Error) throw outcome;
        return outcome;
      });
      await api.call(makeThing, input, { attempt: 'thing' }).catch(() => {});
    }
    return keys;
  }
  const refused = (status, rest = {}) => ({ status, body: { code: 'no', message: 'No', ...rest } });

  test('keeps its key across reloads and failures, until it is made', async () => {
    const keys = await keysSent(lost, refused(503), refused(401), refused(422), made, made);
    expect(keys[0]).toMatch(/^[\w-]{16,100}$/);
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, true, false]);
  });

  test.each([{ first_answer: made.body }, { code: 'outcome_unknown' }])(
    'is over once the caller has been told %j',
    async (told) => {
      const [first, second, third] = await keysSent(lost, refused(409, told), made);
      expect([second === first, third === first]).toEqual([true, false]);
    },
  );

  test('keeps its key when the tab is closed', async () => {
    const [first] = await keysSent(lost);
    sessionStorage.clear();
    expect(await keysSent(made)).toEqual([first]);
  });

  test('gives up its lost answer once', async () => {
    const [key] = await keysSent(lost);
    const api = createApiClient(async ({ body }: any) => ({
      status: 200,
      body: { data: body.key === key ? made.body : null },
    }));
    expect(await api.recover(makeThing, 'thing')).toEqual(made.body);
    expect(await api.recover(makeThing, 'thing')).toBeNull();
  });
});
