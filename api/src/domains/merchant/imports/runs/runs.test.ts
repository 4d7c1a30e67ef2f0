import { isImportBusy } from '@afiya/contracts/backoffice/imports';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTestShop } from '../../../../testing/test-shop';
import { brands, products } from '../../../catalog/catalog-tables';
import { importRuns } from '../import-tables';
import { importDriver } from '../testing/import-driver';
import { fixture } from '../testing/read-sample';

const RUNS = '/api/operator/imports/runs';
const sample = fixture('shopify-classic.csv');

let shop, send, everything, stored, clear;
beforeAll(async () => {
  shop = await openTestShop();
  ({ send, everything, stored, clear } = importDriver(shop));
});
afterAll(() => shop.close());
beforeEach(() => clear());

async function settled({ body }) {
  let run = body.data;
  while (isImportBusy(run)) {
    await sleep(10);
    run = (await shop.operator('GET', `${RUNS}/${run.id}`)).body.data;
  }
  return run;
}
const upload = async (file, query = '') =>
  settled(await shop.operator('POST', `${RUNS}?no_images=1&${query}`, Buffer.from(file)));
const apply = ({ id }) => shop.operator('POST', `${RUNS}/${id}/apply`);
const many = (count) =>
  Array.from({ length: count }, (_, at) => `p${at},P${at},Brand ${at % 3},Kind,1`).join('\n');
const HEADER = 'Handle,Title,Vendor,Type,Variant Price';

test('a preview changes nothing, and applying it does what it said, once', async () => {
  const empty = await everything();
  const preview = await upload(sample, 'file_name=export.csv');
  expect(preview).toMatchObject({
    status: 'ready',
    file_name: 'export.csv',
    report: { created: 6, ignored_columns: ['Cost per item'] },
  });
  expect(await everything()).toEqual(empty);
  const papers = await Promise.all((await shop.files.list('imports/')).map(shop.files.get));
  expect(papers.join()).toContain('Pearl Collagen');
  expect(papers.join()).not.toMatch(/77\.?77/);

  const [first] = await Promise.all([apply(preview), apply(preview)]);
  expect(await settled(first)).toEqual({ ...preview, status: 'done' });
  expect((await shop.request('GET', '/api/product/pearl-collagen')).status).toBe(200);
  expect((await apply(preview)).body.data).toMatchObject({
    status: 'done',
    report: { created: 6 },
  });
});

test('a file that cannot be read fails with its cause, and cannot be applied', async () => {
  const run = await upload('Handle,Title\n');
  expect(run).toMatchObject({
    status: 'failed',
    failure: { message: expect.stringContaining('no products') },
  });
  expect((await apply(run)).status).toBe(409);
});

test.each([
  ['staging', 'last,Last,New,New,13'],
  ['the switch', 'pearl-collagen,Renamed,New,New,13'],
])('a failure during %s leaves the catalogue as it was', async (_, record) => {
  await send(sample);
  const before = await everything();
  await shop.database.run(
    'alter table variants add constraint unlucky check (shelf_price <> 1300)',
  );
  const run = await upload(`${HEADER}\nhidden,Shown,New,New,2\n${many(300)}\n${record}`, 'apply=1');
  await shop.jobs.sweepNow('tidy-imports');
  await shop.database.run('alter table variants drop constraint unlucky');
  expect(run).toMatchObject({ status: 'failed', failure: { code: 'internal_error' } });
  expect(await everything()).toEqual(before);
});

test('others get their turn while it is staged, and see all of it or none', async () => {
  await send(`${HEADER}\nold,Old,,,1`);
  let isDone = false;
  const done = send(`${HEADER}\nold,Changed,,,1\n${many(800)}`).finally(() => (isDone = true));
  const seen = new Set();
  do {
    const { rows } = await shop.database.run(
      `select count(*) filter (where status = 'live')::int as live, bool_or(name = 'Changed') as changed,
         bool_or(staged_as is not null) as staging from products`,
    );
    seen.add(Object.values(rows[0]).join());
    await sleep(1);
  } while (!isDone);
  await done;
  seen.delete('1,false,false');
  seen.delete('801,true,false');
  expect([...seen]).toEqual(['1,false,true']);
  expect((await shop.request('GET', '/api/product/products?q=p799')).body.data[0].slug).toBe(
    'p799',
  );
});

test('two imports at once take turns', async () => {
  const answers = await Promise.all([1, 2].map(() => send(`${HEADER}\n${many(300)}`)));
  expect(answers.map(({ body }) => [body.created, body.unchanged]).sort()).toEqual([
    [0, 300],
    [300, 0],
  ]);
});

test('what a lost process had staged is cleared away, and papers go after a day', async () => {
  const [brand] = await shop.db.insert(brands).values({ slug: 'left', name: 'Left' }).returning();
  await shop.db.insert(products).values({
    slug: 'old',
    name: 'Left',
    brandId: brand.id,
    status: 'draft',
    stagedAs: 'live',
    sourceKey: 'shopify:old',
  });
  const [lost] = await shop.db
    .insert(importRuns)
    .values({
      fileName: '',
      status: 'staging',
      hasLock: true,
      added: { brand: [brand.id], category: [] },
      heardAt: new Date(Date.now() - 180_000),
    })
    .returning();
  expect((await upload(`${HEADER}\nold,Old,,,1`, 'apply=1')).report.created).toBe(1);
  expect(await stored('old')).toMatchObject({ name: 'Old', status: 'live' });
  expect((await shop.db.select().from(brands)).map(({ name }) => name)).toEqual(['My shop']);
  expect((await shop.operator('GET', `${RUNS}/${lost.id}`)).body.data.failure.code).toBe(
    'interrupted',
  );

  await shop.db.update(importRuns).set({ heardAt: new Date(Date.now() - 86_500_000) });
  await shop.jobs.sweepNow('tidy-imports');
  expect([await shop.db.$count(importRuns), await shop.files.list('imports/')]).toEqual([0, []]);
});
