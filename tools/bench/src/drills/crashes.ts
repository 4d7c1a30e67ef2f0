import { setTimeout as pause } from 'node:timers/promises';
import { withRig } from './rig/with-rig';
import { paymentsSettle, reconcile } from './reconciliation';
import { callsTo } from './http-calls';
import { seededRandom } from './seeded-random';
import { startShoppers, type Attempt } from './concurrent-shoppers';
import { expectNone, tally, waitUntil, type DrillOptions } from './drill';
import { openMailServer } from './rig/mail-server';
import { openFolder } from './rig/scratch-resources';
import { openWholeShop } from './rig/whole-shop';
import { stockUp } from './shopping';

const KILLS_PER_RESTART = 10;

const cutOf = (attempts: Attempt[]) => attempts.filter((attempt) => attempt.failed);

/** `size` is the number of kills. */
export function drillCrashes({ engine, size = 50, seed }: DrillOptions): Promise<boolean> {
  return withRig(async (opened) => {
    const folder = opened(await openFolder());
    const mail = opened(await openMailServer());
    const shop = opened(await openWholeShop(folder.path, engine, { SMTP_URL: mail.url }));
    const call = callsTo(shop.url);
    const goods = await stockUp(call, 100_000);
    const crowd = opened(startShoppers(call, goods, seed));
    const random = seededRandom(`${seed} crashes`);
    const inFlight = () => crowd.attempts.filter(({ status }) => status === undefined);

    async function sellSome(): Promise<void> {
      const due = crowd.receipts.length + 2 + random.below(8);
      if (!(await waitUntil(90, () => crowd.receipts.length >= due)))
        throw new Error(`The shop has stopped selling. ${crowd.refusals.at(-1) ?? ''}`);
    }
    async function aCheckout(): Promise<Attempt[]> {
      await pause(random.below(100));
      await waitUntil(
        30,
        () => inFlight().some(({ step }) => step === 'checkout'),
        1 + random.below(30),
      );
      return inFlight();
    }

    const [kills, restarts]: [Attempt[][], Attempt[][]] = [[], []];
    while (kills.length < size) {
      await sellSome();
      const pid = shop.pidOf('api');
      if (!pid) throw new Error('The API has ended by itself');
      kills.push(await aCheckout());
      process.kill(pid, 'SIGKILL');
      await waitUntil(90, () => ![pid, undefined].includes(shop.pidOf('api')), 250);

      if (!shop.postgresql || kills.length % KILLS_PER_RESTART !== 1) continue;
      await sellSome();
      await aCheckout();
      const from = crowd.attempts.length;
      await shop.postgresql.restart(restarts.length % 2 === 0 ? 'immediate' : 'fast');
      restarts.push(crowd.attempts.slice(from));
    }
    await sellSome();
    await crowd.finish();
    await paymentsSettle(call);

    const cut = cutOf(kills.flat());
    const cutting = kills.filter((attempts) => cutOf(attempts).length > 0).length;
    console.log(`  Kills: ${size}, of which ${cutting} cut requests`);
    console.log(`  Requests cut: ${cut.length} (${tally(cut.map(({ step }) => step))})`);
    if (shop.postgresql) {
      const answers = tally(cutOf(restarts.flat()).map(({ status = 0 }) => status));
      console.log(`  Restarts of PostgreSQL: ${restarts.length}; failed meanwhile: ${answers}`);
    }
    const allServed = expectNone('Shoppers refused', crowd.refusals);
    const balances = await shop.audit((read) => reconcile(read, goods, crowd.receipts));
    return cut.length > 0 && allServed && balances;
  });
}
