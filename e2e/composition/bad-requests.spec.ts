import { get } from 'node:http';
import { expect, test } from '../fixtures/composition-test';

test("the shell's own calls refuse a body that is too deep or too large, with the usual headers", async ({
  shop,
}) => {
  const bodies = {
    422: `{"token":${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
    413: `"${'x'.repeat(70_000)}"`,
  };
  for (const path of ['/session/login', '/shell/inspect']) {
    for (const [status, body] of Object.entries(bodies)) {
      const headers = { 'content-type': 'application/json' };
      const answer = await fetch(shop.url + path, { method: 'POST', body, headers });
      expect(answer.status).toBe(Number(status));
      expect(Object.fromEntries(answer.headers)).toMatchObject({
        'cache-control': 'private, no-store',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      });
    }
  }
});

test('a write from another origin is refused', async ({ shop }) => {
  for (const path of ['/session/logout', '/api/cart/add']) {
    const answer = await fetch(shop.url + path, {
      method: 'POST',
      body: '{}',
      headers: { 'content-type': 'application/json', origin: 'https://other.invalid' },
    });
    expect([answer.status, (await answer.json()).code]).toEqual([403, 'foreign_origin']);
  }
});

test("odd paths get a 4xx or a redirect within the shop, and never reach the API's internal calls", async ({
  shop,
}) => {
  // Not fetch, which would tidy the path first.
  const ask = (path: string) =>
    new Promise((resolve) =>
      get(shop.url, { path }, (answer) =>
        resolve([answer.resume().statusCode, answer.headers.location]),
      ),
    );

  expect(await ask('/product/%zz')).toEqual([400, undefined]);
  expect(await ask('//other.invalid/shop')).toEqual([308, '/other.invalid/shop']);
  expect(await ask('/\\other.invalid')).toEqual([308, '/other.invalid']);
  for (const path of [
    '/internal',
    '/api/../internal',
    '/api/%2e%2e/internal',
    '/media/../internal',
  ]) {
    expect(await ask(`${path}/releases/registry`), path).toEqual([404, undefined]);
  }
});

test('a page tells Safari to make no links, and a malformed address gets a page', async ({
  shop,
}) => {
  expect((await shop.api('GET', '/')).body).toContain(
    'name="format-detection" content="telephone=no',
  );
  expect(await shop.api('GET', '/shop/%E0%A4%A')).toMatchObject({
    status: 400,
    body: expect.stringContaining('<p>This address is not valid.</p>'),
  });
  expect((await shop.api('GET', '/api/product/%E0%A4%A')).body.code).toBe('bad_request');
});
