import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test, visit } from '../fixtures/composition-test';
import { freePort } from '../fixtures/free-port';

test('with a CDN, metrics and a shell token the shop sells, is measured, and drains', async ({
  openShop,
  page,
}) => {
  const fetched: string[] = [];
  const cdn = createServer(({ url = '', headers }, response) => {
    fetched.push(url);
    get(shop.url + url, { headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    ).on('error', () => response.destroy());
  });
  await once(cdn.listen(0, '127.0.0.1').unref(), 'listening');
  const cdnUrl = `http://127.0.0.1:${(cdn.address() as AddressInfo).port}`;
  const [shellPort, apiPort] = [await freePort(), await freePort()];
  const shop = await openShop({
    AFIYA_CDN_URL: cdnUrl,
    AFIYA_SHELL_TOKEN: 'for-shells',
    AFIYA_SHELL_METRICS_PORT: String(shellPort),
    AFIYA_API_METRICS_PORT: String(apiPort),
    AFIYA_DRAIN_SECONDS: '2',
    LOG_LEVEL: 'info',
  });

  await test.step("pictures and releases come from the CDN, and not from the shop's origin", async () => {
    const direct: string[] = [];
    page.on('request', (request) => {
      const { origin, pathname } = new URL(request.url());
      if (origin === shop.url && /^\/(media|releases)\//.test(pathname)) direct.push(pathname);
    });
    const { data } = (await shop.api('GET', '/api/product/products?in_stock=true')).body;
    await visit(page, `${shop.url}/product/${data[0].slug}`);
    const added = page.waitForResponse('**/api/cart/add');
    await page
      .getByRole('button', { name: /^Add to cart/i })
      .first()
      .click();
    expect((await added).status()).toBe(200);
    expect(direct).toEqual([]);
    expect(new Set(fetched.map((url) => url.split('/')[1]))).toEqual(
      new Set(['media', 'releases']),
    );
    await page.close();
  });

  await test.step("a page's request id is in the API's log too", async () => {
    const id = (await fetch(`${shop.url}/shop?q=zinc`)).headers.get('x-request-id');
    const lines = () =>
      shop
        .log()
        .split('\n')
        .filter((line) => line.includes(`"${id}"`));
    await expect
      .poll(lines)
      .toEqual(
        expect.arrayContaining([
          expect.stringContaining('"name":"api"'),
          expect.stringContaining('"process":"shell"'),
        ]),
      );
    for (const line of lines()) expect(line).toMatch(/"time":"20[^"]+Z".*"name":"(shell|api)"/);
    expect(shop.log()).not.toContain('zinc');
  });

  await test.step('metrics are by route and by release, and only on their own ports', async () => {
    const scrape = async (port: number) => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    const ofShell = await scrape(shellPort);
    expect(ofShell).toMatch(
      /_seconds_count\{method="GET",route="\/product\/:[^"]+",status="200"\} 1/,
    );
    expect(ofShell).toMatch(/afiya_release_views_total\{remote="catalog",release="\w+"\} 2/);
    expect(await scrape(apiPort)).toContain('{method="POST",route="/api/cart/add",status="200"} 1');
    for (const origin of [shop.url, shop.apiUrl]) {
      expect((await fetch(`${origin}/metrics`)).status).toBe(404);
    }
  });

  await test.step('only a shell is told the registry, and it can still try a release out', async () => {
    expect((await fetch(`${shop.apiUrl}/internal/releases/registry`)).status).toBe(403);
    const [{ remote, live }] = (await shop.operator('GET', '/api/operator/releases')).body.data;
    const path = `/api/operator/releases/${remote}/${live}/preview`;
    expect((await shop.operator('POST', path, {})).status).toBe(200);
  });

  await test.step('after SIGTERM it is not ready, and still serves', async () => {
    expect((await shop.api('GET', '/readyz')).status).toBe(200);
    const stopped = shop.stop();
    await expect
      .poll(() => shop.api('GET', '/readyz'), { intervals: [20] })
      .toEqual({ status: 503, body: { status: 'draining' } });
    const answers = await Promise.all(['/livez', '/about'].map((path) => fetch(shop.url + path)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    await stopped;
  });
});
