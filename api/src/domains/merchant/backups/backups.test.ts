import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { SMTPServer } from 'smtp-server';
import { packageFile } from '../../../package-file';
import { shopDriver } from '../../../testing/shop-driver';
import { PASSWORD, withCustomers } from '../../../testing/test-customers';
import { testServerUrl } from '../../../testing/test-database';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';
import { readEntries } from './read-backup';
import { restoreBackup } from './restore-backup';
import { blankTarget } from './testing/blank-target';
import { CUSTOMER, seedShop } from './testing/seeded-shop';
import { toArchive } from './write-backup';

const ENGINE = testServerUrl ? 'postgresql' : 'pglite';
const FIXTURES = packageFile('src/domains/merchant/backups/fixtures');
const PATH = '/api/operator/backup';

let folder, smtp, SMTP_URL, source, backup, contents;
let received = [];
const targets = [];

async function newTarget(engine = ENGINE) {
  targets.push(await blankTarget(engine));
  return targets.at(-1);
}

async function saved(content) {
  const file = join(folder, randomBytes(6).toString('hex'));
  await writeFile(file, content);
  return file;
}

/** Every table but the queue's, found otherwise than a backup finds them, and every file. */
async function contentsOf({ database: { run }, files }) {
  const { rows: tables } = await run(`
    select format('%I.%I', table_schema, table_name) as name from information_schema.tables
    where table_type = 'BASE TABLE' and table_schema not in ('pg_catalog', 'information_schema', 'pgboss')`);
  const found = {};
  for (const { name } of tables) {
    const { rows } = await run(`set local timezone = 'UTC'; select t::text from ${name} t`);
    found[name] = rows.map(({ t }) => t).sort();
  }
  for (const key of await files.list('')) found[key] = (await files.get(key)).toString('base64');
  return found;
}

/** The backup with some entries rewritten, and a checksum that is right. */
async function edited(edit) {
  async function* entries() {
    for await (const { name, content } of readEntries(backup)) {
      const text = name.endsWith('.json') ? edit(name, JSON.parse(content)) : undefined;
      if (text !== null)
        yield { name, content: text ? Buffer.from(JSON.stringify(text)) : content };
    }
  }
  return saved(await buffer(toArchive(entries())));
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'afiya-backups-'));
  smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      received.push(envelope.rcptTo[0].address);
      stream.resume().on('end', done);
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;

  source = await openTestShop({ SMTP_URL });
  await seedShop(source);
  await source.files.put(`releases/${'long-name/'.repeat(30)}file.js`, randomBytes(100));
  await source.database.run(`
    insert into stand_in_records values ('null', 'null'), ('digits', '"007"'), ('big', '1.00000000000000000001');
    insert into rate_limits select n::text, n, now() from generate_series(1, 5000) n`);
  contents = await contentsOf(source);
  backup = await saved((await source.operator('GET', PATH)).bytes);
});
afterEach(async () => {
  received = [];
  for (const target of targets.splice(0)) await target.close();
});
afterAll(async () => {
  await source.close();
  smtp.close();
  await rm(folder, { recursive: true });
});

/** What a shop furnished by `furnish` must still be, whichever version it was backed up by. */
async function expectSeeded(target) {
  const shop = await target.open({ SMTP_URL });
  const login = { email: CUSTOMER.email, password: PASSWORD };
  const { token } = (await withCustomers(shop).auth('login', login)).body;
  const mine = (await shop.request('GET', '/api/me/export', { token })).body;
  expect(mine).toMatchObject({
    customer: { first_name: CUSTOMER.first_name },
    orders: [{ total: { amount: 105 } }, { status: 'delivered', total: { amount: 204.75 } }],
    addresses: [{}],
    wishlist: [{}],
    subscriptions: [{ status: 'active' }],
  });
  const { reference_number: reference, documents } = mine.orders[1];
  const invoice = `/api/orders/${reference}/documents/${documents[0].number}`;
  expect((await shop.request('GET', invoice, { token })).body).toMatch(/^%PDF/);
  const [picture] = await shop.files.list('media/');
  expect((await shop.request('GET', `/${picture}`)).body).toContain('<svg');

  const unsent = (await shop.database.run('select recipient from outbox')).rows;
  expect(unsent.length).toBeGreaterThan(3);
  expect(await shop.jobs.drain()).toEqual([]);
  expect(received.length).toBeGreaterThanOrEqual(unsent.length);
  expect((await shop.database.run('select 1 from outbox')).rows).toEqual([]);

  const driver = shopDriver(shop);
  const [{ id }] = (await shop.request('GET', '/api/product/a')).body.data.variants;
  await driver.place(
    await driver.cartOf([
      [id, 1],
      [await driver.product('B'), 1],
    ]),
  );
  expect(await driver.stockOf(id)).toBe(16);
}

test('a backup restores to every row of every table and every file, and its mail goes out', async () => {
  const target = await newTarget();
  expect(await target.restore(backup)).toMatchObject({ files: 2 });
  expect(await contentsOf(target)).toEqual(contents);
  await expectSeeded(target);
});

test('no table is left out, even one that is empty here', async () => {
  const { value: first } = await readEntries(backup).next();
  const copied = JSON.parse(first.content).tables.map(({ name }) => `public.${name}`);
  const tables = Object.keys(contents).filter((name) => !/\/|^drizzle\./.test(name));
  expect(copied.sort()).toEqual(tables.sort());
});

test.each(await readdir(FIXTURES))('%s, of an earlier version, still opens', async (name) => {
  const target = await newTarget();
  await target.restore(join(FIXTURES, name));
  await expectSeeded(target);
});

if (testServerUrl) {
  test('a shop moves from PostgreSQL to the embedded engine, and back', async () => {
    const [embedded, server] = [await newTarget('pglite'), await newTarget()];
    await embedded.restore(backup);
    await server.restore(await saved((await (await embedded.open()).operator('GET', PATH)).bytes));
    expect(await contentsOf(server)).toEqual(contents);
    await expect(server.open().then(() => server.restore(backup))).rejects.toThrow('is running');
  });
}

test('a file that is not a whole backup of a known version is refused before anything is opened', async () => {
  const whole = await readFile(backup);
  const flipped = Buffer.from(whole);
  flipped[whole.length - 6] ^= 1;
  const changing = (change) =>
    edited((name, json) => name === 'manifest.json' && { ...json, ...change });
  const cases = [
    [join(folder, 'absent'), /cannot be read: there is no such file/],
    [await saved('Handle,Title\n'), /is not a backup/],
    [await saved(gzipSync('x'.repeat(2000))), /is not a backup/],
    [await saved(flipped), /damaged/],
    [await edited((name) => (name === 'end.json' ? null : undefined)), /is cut short/],
    [
      await edited((name) => (name.startsWith('tables/orders/') ? null : undefined)),
      /a part is missing/,
    ],
    [await changing({ format: 2 }), /newer version/],
    [await changing({ migration: 9e12 }), /newer version/],
  ];
  for (const length of [0, 10, 700, whole.length >> 1, whole.length - 9, whole.length - 1]) {
    cases.push([await saved(whole.subarray(0, length)), /is cut short/]);
  }
  for (const [file, cause] of cases) {
    const refused = restoreBackup(file, () => Promise.reject(new Error('It was opened')));
    await expect(refused).rejects.toThrow(cause);
    await expect(refused).rejects.toThrow('Nothing was changed');
  }
});

test('a restore that fails changes nothing, an empty shop is filled, and no other is', async () => {
  const target = await newTarget();
  await target.database.migrate();
  const before = await contentsOf(target);
  const orphans = await edited(
    (name, rows) =>
      name.startsWith('tables/customers/') && rows.map(([, ...row]) => ['99', ...row]),
  );
  await expect(target.restore(orphans)).rejects.toThrow(/could not be loaded.*foreign key/);
  expect(await contentsOf(target)).toEqual(before);

  await target.restore(backup);
  await expect(target.restore(backup)).rejects.toThrow(
    /The shop is not empty: it has .*customers.*orders.*products/,
  );
  expect(await contentsOf(target)).toEqual(contents);
});

test('the shop sells during a backup, which holds none of that, and one given up frees the next', async () => {
  const driver = shopDriver(source);
  // More than the sockets hold, and in a table before the orders, so that it waits for its reader there.
  await source.database.run(`
    insert into contact_requests (name, email, phone_number, subject, order_reference, message, created_at)
    select '', '', '', '', '', (select string_agg(md5(n || ' ' || m), '') from generate_series(1, 4000) m), now()
    from generate_series(1, 200) n`);
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
  const begin = () => new Promise((resolve) => get(source.origin + PATH, { headers }, resolve));

  const paused = await begin();
  const placed = await driver.place(await driver.cartOf([[await driver.product('B'), 1]]));
  expect((await source.operator('GET', PATH)).body.code).toBe('backup_underway');
  let tables = '';
  for await (const { name, content } of readEntries(await saved(await buffer(paused)))) {
    expect(content.length).toBeLessThan(2e6);
    if (!name.includes('contact_requests')) tables += content;
  }
  expect(tables).toContain(CUSTOMER.email);
  expect(tables).not.toContain(placed.data.reference_number);

  (await begin()).destroy();
  let next;
  do next = (await begin()).destroy();
  while (next.statusCode === 409);
  expect(next.statusCode).toBe(200);
});

test("one remote's deploy token cannot copy the shop", async () => {
  const made = await source.operator('POST', '/api/operator/deploy-tokens', {
    name: 'team',
    remote: 'catalog',
  });
  expect((await source.request('GET', PATH, { token: made.body.token })).body.code).toBe(
    'wrong_remote',
  );
});
