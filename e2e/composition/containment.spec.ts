import { join } from 'node:path';
import { expect, test } from '../fixtures/composition-test';
import { build, editedCopy, publish, replacing, serving } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';

const RELEASES = '/api/operator/releases/troubled';

test('a loop or a memory hog costs only its own request', async ({ shop, scratch, openShell }) => {
  const dist = await build(join(ROOT, 'e2e/fixtures/troubled-remote'));
  const act = (path: string, body = {}) => shop.operator('POST', RELEASES + path, body);
  const edited = (from: string, to: string) =>
    publish(shop, editedCopy(dist, scratch, replacing(from, to)));
  const open = async (path: string, cookie = '') => {
    const answer = await fetch(shop.url + path, { headers: { cookie } });
    return { status: answer.status, html: await answer.text() };
  };
  const lastAction = async () =>
    (await shop.operator('GET', '/api/operator/releases/history')).body.data[0];
  const stops = () =>
    [...shop.log().matchAll(/"remote":"troubled".*"detail":"(.*?)".*Rendering was stopped/g)].map(
      ([, detail]) => detail,
    );
  const release = await publish(shop, dist);

  await test.step('a promotion renders its pages first', async () => {
    const { status, body } = await act(`/${await edited('no-trouble', 'loop')}/promote`);
    expect(status).toBe(409);
    expect(body.message).toContain('It fails to render /: ./fill ran for more than 1000 ms');
  });

  await test.step('a preview that hangs is withdrawn', async () => {
    const previewed = await edited('All is well', 'All is untried');
    const { url } = (await act(`/${previewed}/preview`)).body;
    const cookie = `afiya_preview_troubled=${new URL(url).searchParams.get('token')}`;
    expect(await open('/troubled?page=loop', cookie)).toEqual({
      status: 503,
      html: expect.stringContaining('This preview was withdrawn: ./page ran for more'),
    });
    await expect
      .poll(lastAction)
      .toMatchObject({ action: 'preview withdrawn', release: previewed });
    expect((await open('/troubled', cookie)).status).toBe(404);
  });

  expect((await act(`/${release}/promote`)).status).toBe(200);
  await expect.poll(() => serving(shop, 'troubled')).toBe(release);

  for (const [address, status, detail] of [
    ['/troubled?loader=loop', 503, /^\.\/loader ran for more than 1000 ms/],
    ['/troubled?loader=patient-hog', 503, /^\.\/loader took more than 512 MB/],
    ['/about?fill=hog', 200, /^\.\/fill (took|ran)/],
  ] as const) {
    await test.step(`while it is live: ${address}`, async () => {
      const before = stops().length;
      const [culprit, ...others] = await Promise.all([address, '/shop', '/'].map((at) => open(at)));
      expect([culprit.status, ...others.map((each) => each.status)]).toEqual([status, 200, 200]);
      expect(culprit.html).toContain('<header');
      await expect.poll(() => stops().slice(before)).toEqual([expect.stringMatching(detail)]);
    });
  }
  await expect.poll(async () => (await open('/troubled')).html).toContain('A healthy fill');

  await test.step('a canary that hangs is withdrawn', async () => {
    const canary = await edited('All is well', 'All is new');
    await act(`/${canary}/promote`, { percent: 99 });
    // A browser without the cookie draws its side anew each time.
    await expect.poll(() => serving(shop, 'troubled')).toBe(canary);
    await expect
      .poll(() => open('/troubled?loader=loop').then(lastAction))
      .toMatchObject({ action: 'withdrawn', release: canary });
  });

  await test.step('a rollback does not wait for a page that hangs', async () => {
    const patient = await openShell({ AFIYA_RENDER_TIME_LIMIT_MS: '600000' });
    const hanging = patient.api('GET', '/troubled?page=loop').catch(() => 'Its shell was ended');
    const rollback = patient.operator('POST', `${RELEASES}/rollback`, {});
    expect(await Promise.race([hanging, rollback])).toMatchObject({ body: { live: null } });
  });
  await expect.poll(() => serving(shop, 'troubled')).toBeUndefined();
});
