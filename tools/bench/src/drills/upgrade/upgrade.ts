import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { baselineRoot } from '../../baseline';
import { COMMAND, openBenchShop, ROOT, type BenchShop } from '../../bench-shop';
import { emptyDatabase } from '../../databases';
import { expectNone, waitUntil, type DrillOptions } from '../drill';
import { callsTo, operate } from '../http-calls';
import { OPERATOR_TOKEN, type Variables } from '../rig/afiya';
import { openPostgresql } from '../rig/postgresql';
import { openFolder } from '../rig/scratch-resources';
import { withRig } from '../rig/with-rig';
import { CASH } from '../shopping';
import { runOldRemotes } from './old-remotes';
import { purchase, trade, type Trade } from './old-trade';
import { lossesIn, readTrade } from './readings';

const [FIRST_DAY, A_MONTH_ON] = ['2027-03-01T06:00:00Z', '2027-04-02T06:00:00Z'];

/** Starts the checkout at `root` on this data, and stops it after the work. */
async function withShop<Result>(
  root: string,
  variables: Variables,
  work: (shop: BenchShop) => Promise<Result>,
): Promise<Result> {
  const shop = await openBenchShop(
    { AFIYA_OPERATOR_TOKEN: OPERATOR_TOKEN, AFIYA_CLOCK: FIRST_DAY, ...variables },
    root,
  );
  return work(shop).finally(shop.close);
}

/** The old data reads as it did, takes an order, and a month later renews its subscription. */
async function checkData(
  what: string,
  data: Variables,
  traded: Trade,
  before: object,
): Promise<boolean> {
  const losses = await withShop(ROOT, data, async ({ url }) => {
    const found = lossesIn(before, await readTrade(callsTo(url), traded));
    await purchase(callsTo(url), traded.goods, CASH);
    return found;
  });
  const isRenewed = await withShop(ROOT, { ...data, AFIYA_CLOCK: A_MONTH_ON }, ({ url }) =>
    waitUntil(
      60,
      async () => {
        const path = 'orders?q=subscriber@example.com';
        return (await operate<{ data: unknown[] }>(callsTo(url), 'GET', path)).data.length === 2;
      },
      500,
    ),
  );
  return expectNone(`Lost from ${what}`, [...losses, ...(isRenewed ? [] : ['the renewal'])]);
}

export function drillUpgrade({ engine }: DrillOptions): Promise<boolean> {
  const oldRoot = baselineRoot();
  return withRig(async (opened) => {
    const { path } = opened(await openFolder());
    const server = engine === 'postgresql' ? opened(await openPostgresql(path)) : undefined;
    const placeFor = async (name: string): Promise<Variables> => ({
      AFIYA_DATA: join(path, name),
      ...(server && { DATABASE_URL: await emptyDatabase(server.url, name) }),
    });
    const [kept, restored] = [await placeFor('kept'), await placeFor('restored')];
    const backup = join(path, 'old.afiya');

    const [traded, before] = await withShop(oldRoot, kept, async (shop) => {
      const call = callsTo(shop.url);
      const made = await trade(call);
      // The refund reaches the provider a moment after its answer.
      await waitUntil(
        30,
        async () => !JSON.stringify(await readTrade(call, made)).includes('"done":false'),
        500,
      );
      await shop.afiya('backup', backup);
      return [made, await readTrade(call, made)] as const;
    });
    await promisify(execFile)(process.execPath, [COMMAND, 'restore', backup], {
      cwd: ROOT,
      env: restored,
    });

    const held = [
      await checkData(server ? 'the database' : 'the data folder', kept, traded, before),
      await checkData('the backup', restored, traded, before),
      await withShop(ROOT, { ...kept, AFIYA_CLOCK: A_MONTH_ON }, async (shop) =>
        expectNone(
          'Faults with the four old remotes',
          await runOldRemotes(shop, oldRoot, traded.goods.slug),
        ),
      ),
    ];
    return held.every(Boolean);
  });
}
