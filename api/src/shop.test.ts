import { sql } from 'drizzle-orm';
import { saveImage } from './domains/catalog';
import { openTestShop, type TestShop } from './testing/test-shop';

let shop: TestShop;
beforeAll(async () => void (shop = await openTestShop()));
afterAll(() => shop.close());

const settingsOf = ({ body }) =>
  Object.fromEntries(body.data.map(({ key, value }) => [key, value]));

describe('settings', () => {
  test('fees start at 0, and a change leaves the other settings alone', async () => {
    expect(settingsOf(await shop.request('GET', '/api/settings')).delivery_fee).toBe(0);
    await shop.operator('PUT', '/api/operator/settings', { delivery_fee: 15.75 });
    await shop.operator('PUT', '/api/operator/settings', { shop_phone: '800123' });
    expect(settingsOf(await shop.request('GET', '/api/settings'))).toMatchObject({
      delivery_fee: 15.75,
      shop_phone: '800123',
      sandbox: false,
      public_url: 'http://shop.example.com',
    });
  });

  test.each([
    [{ delivery_fee: -1 }, 'delivery_fee: Must be from 0'],
    [{ delivery_fee: 1.005 }, 'at most two decimals'],
    [{ delivery_fe: 1 }, 'delivery_fe'],
    [{ sandbox: true }, 'sandbox'],
    [{ shop_name: 'a\0b' }, 'cannot be stored'],
    [{ shop_name: '\ud800' }, 'cannot be stored'],
    [{ shop_name: JSON.parse('['.repeat(99) + ']'.repeat(99)) }, 'nested at most 16'],
  ])('refuses %j', async (values, reason) => {
    const { status, body } = await shop.operator('PUT', '/api/operator/settings', values);
    expect([status, body.code]).toEqual([422, 'invalid_input']);
    expect(body.message).toContain(reason);
  });
});

describe('every route', () => {
  test('that is not public refuses a stranger, and each token opens only its own doors', async () => {
    const identities = {
      customer: { kind: 'customer', customerId: 1, isStaff: false },
      staff: { kind: 'customer', customerId: 2, isStaff: true },
      deployer: { kind: 'deployer' },
    };
    shop.routes.identifyWith(async (token) => identities[token] ?? null);
    const shutOut = {
      customer: ['deployer'],
      operator: ['customer', 'deployer'],
      deployer: ['customer', 'staff'],
      'release-keeper': ['customer'],
      owner: ['customer', 'staff', 'deployer'],
    };
    for (const { method, path, access } of shop.routes.all) {
      if (path.startsWith('/api/operator/')) expect(access).not.toBe('public');
      if (access === 'public') continue;
      const statusFor = async (token) => [
        path,
        (await shop.request(method, path, { token })).status,
      ];
      for (const token of [undefined, 'wrong']) expect(await statusFor(token)).toEqual([path, 401]);
      for (const token of shutOut[access]) expect(await statusFor(token)).toEqual([path, 403]);
    }
    const byStaff = await shop.request('PUT', '/api/operator/settings', {
      token: 'staff',
      body: {},
    });
    expect(byStaff.status).toBe(200);
  });

  test('is in the OpenAPI document', async () => {
    const { body } = await shop.request('GET', '/api/openapi.json');
    expect(Object.values(body.paths).flatMap(Object.keys)).toHaveLength(shop.routes.all.length);
    const { content } = body.paths['/api/settings'].get.responses[200];
    expect(content['application/json'].schema.required).toEqual(['data']);
  });

  test.each([
    ['{"a":', 'application/json', 400, 'bad_request'],
    ['a=1', 'text/plain', 415, 'unsupported_type'],
    [`"${'x'.repeat(70_000)}"`, 'application/json', 413, 'too_large'],
  ])('refuses a body that it cannot read (%#)', async (body, type, status, code) => {
    const options = { body, token: shop.config.operatorToken, headers: { 'content-type': type } };
    const answer = await shop.request('PUT', '/api/operator/settings', options);
    expect([answer.status, answer.body.code]).toEqual([status, code]);
  });

  test('refuses an unknown or malformed path in the usual shape', async () => {
    expect((await shop.request('GET', '/api/nothing')).body.code).toBe('unknown_call');
    expect((await shop.request('GET', '/media/%E0%A4%A')).body.code).toBe('bad_request');
  });

  test('is private by default, and logs the request id but not the URL', async () => {
    const headers = { 'x-request-id': 'from-the-shell' };
    const answer = await shop.request('GET', '/healthz?token=hush', { headers });
    expect(answer.headers['cache-control']).toBe('private, no-store');
    expect(shop.logged.at(-1)).toMatchObject({ reqId: 'from-the-shell', route: '/healthz' });
    expect(JSON.stringify(shop.logged)).not.toContain('hush');
  });

  test("hides a fault from the caller, and a query's values from the log", async () => {
    await shop.db.execute(sql`alter table settings rename to elsewhere`);
    const answer = await fetch(`${shop.origin}/api/operator/settings`, {
      method: 'PUT',
      headers: {
        authorization: `Bearer ${shop.config.operatorToken}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ shop_email: 'private@example.com' }),
    });
    await shop.db.execute(sql`alter table elsewhere rename to settings`);
    expect([answer.status, await answer.json()]).toEqual([
      500,
      { code: 'internal_error', message: 'Something went wrong. Please try again later' },
    ]);
    expect(JSON.stringify(shop.logged)).toContain('does not exist');
    expect(JSON.stringify(shop.logged)).not.toContain('private@example.com');
  });
});

describe('pictures', () => {
  test('are cached for good, and an SVG can run nothing', async () => {
    const { body, headers } = await shop.request(
      'GET',
      await saveImage(shop.files, '<svg/>', 'svg'),
    );
    expect(body).toBe('<svg/>');
    expect(headers['cache-control']).toContain('immutable');
    expect(headers['content-security-policy']).toMatch(/default-src 'none'.*sandbox/);
  });

  test.each(['none.png', '..%2Fprivate.png', 'page.html', '%00.png'])(
    '%s is a 404',
    async (name) => {
      await shop.files.put('private.png', 'x');
      await shop.files.put('media/page.html', 'x');
      const { status, headers } = await shop.request('GET', `/media/${name}`);
      expect([status, headers['cache-control']]).toEqual([404, 'private, no-store']);
    },
  );
});

test('a change is heard after its commit, and never after a rollback', async () => {
  const heard = [];
  shop.changes.on('example', (ids) => void heard.push(ids));
  await shop.changes.settling(async () => {
    const undone = shop.db.transaction(async (tx) => {
      await shop.changes.announce(tx, 'example', [1]);
      tx.rollback();
    });
    await expect(undone).rejects.toThrow();
    await shop.db.transaction((tx) => shop.changes.announce(tx, 'example', [2]));
  });
  expect(heard).toEqual([[2]]);
});

test('an empty shop says how to import a catalogue or try the demo', () => {
  expect(shop.notes.join('\n')).toMatch(/afiya import FILE\n.*afiya start --demo/);
});

test('a script that fails leaves the database usable', async () => {
  await expect(shop.database.run('begin; select 1/0; commit')).rejects.toThrow('division');
  expect((await shop.request('GET', '/api/settings')).status).toBe(200);
});

test('a job is enqueued with its transaction, and tried again when it fails', async () => {
  const done = [];
  let broken = true;
  const enqueue = shop.jobs.define('example', async ({ n }) => {
    if (broken) throw new Error('Not now');
    done.push(n);
  });
  await shop.jobs.install();
  await shop.db
    .transaction((tx) => enqueue(tx, { n: 1 }).then(() => tx.rollback()))
    .catch(() => {});
  await shop.db.transaction((tx) => enqueue(tx, { n: 2 }));
  expect(await shop.jobs.drain()).toHaveLength(1);
  broken = false;
  await shop.jobs.drain();
  await shop.jobs.drain();
  expect(done).toEqual([2]);
});

test('draining also runs what a job enqueues on its second try', async () => {
  const done = [];
  let tries = 0;
  const follow = shop.jobs.define('example-follower', async (job) => void done.push(job));
  const lead = shop.jobs.define('example-leader', async (job) => {
    if (++tries === 1) throw new Error('Not now');
    await follow(shop.db, job);
  });
  await shop.jobs.install();
  await lead(shop.db, { n: 4 });
  await shop.jobs.drain();
  expect(done).toEqual([{ n: 4 }]);
});

test('workers run sweeps at start-up, and jobs as they come', async () => {
  let enqueue;
  const swept = new Promise((resolve) =>
    shop.jobs.sweep('example-sweep', async () => resolve('swept')),
  );
  const handled = new Promise(
    (resolve) => (enqueue = shop.jobs.define('example-live', async (job) => resolve(job))),
  );
  await shop.jobs.install();
  await shop.jobs.work();
  await enqueue(shop.db, { n: 3 });
  expect(await Promise.all([swept, handled])).toEqual(['swept', { n: 3 }]);
});
