import { openTestShop, type TestShop } from '../../testing/test-shop';

let shop: TestShop;
beforeAll(async () => void (shop = await openTestShop()));
afterAll(() => shop.close());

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
