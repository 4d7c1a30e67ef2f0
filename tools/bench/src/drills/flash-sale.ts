import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Agent } from 'undici';
import { withRig } from './rig/with-rig';
import { query } from '../databases';
import { paymentsSettle, reconcile } from './reconciliation';
import { callsTo, failed, type Call, type Sending } from './http-calls';
import { seededRandom } from './seeded-random';
import { runConcurrently, expectNone, tally, waitUntil, type DrillOptions } from './drill';
import { openCluster } from './rig/cluster';
import { openPostgresql } from './rig/postgresql';
import { openFolder } from './rig/scratch-resources';
import { buy, CARD, CASH, fillCart, isReceipt, stockUp, type Cart, type Receipt } from './shopping';

const SHOPPERS_PER_UNIT = 20;
const AT_ONCE = 200;
const BROWSING_AT_ONCE = 20;

/** All of 127.0.0.0/8 is loopback, so nginx sees each shopper at an address of their own. */
const addressOf = (shopper: number) => `127.${1 + (shopper >> 8)}.${shopper & 255}.2`;

/** `size` is the number of shoppers. Nobody sends a request twice. */
export function drillFlashSale({ size = 2000, seed }: DrillOptions): Promise<boolean> {
  return withRig(async (opened) => {
    const folder = opened(await openFolder());
    const { url: database } = opened(await openPostgresql(folder.path));
    const cluster = opened(
      await openCluster(folder.path, {
        DATABASE_URL: database,
        AFIYA_DATA: join(folder.path, 'shop'),
      }),
    );
    const call = callsTo(cluster.url);
    const goods = await stockUp(call, Math.ceil(size / SHOPPERS_PER_UNIT));
    const page = `/product/${goods.slug}`;
    await waitUntil(10, async () => (await call('GET', page)).status === 200);

    const [statuses, faults, receipts, refusals]: [number[], string[], Receipt[], string[]] = [
      [],
      [],
      [],
      [],
    ];
    async function visit(shopper: number, work: (call: Call) => Promise<unknown>): Promise<void> {
      const dispatcher = new Agent({ localAddress: addressOf(shopper) });
      await work(async <Body>(method: string, path: string, sending?: Sending) => {
        const answer = await call<Body>(method, path, { ...sending, dispatcher });
        statuses.push(answer.status);
        if (failed(answer))
          faults.push(`${method} ${path}: ${answer.status} ${answer.text.slice(0, 120)}`);
        return answer;
      });
      await dispatcher.close();
    }
    const wishOf = (shopper: number) => ({
      email: `shopper-${shopper}@shoppers.invalid`,
      quantity: 1,
      provider: seededRandom(`${seed} ${shopper}`).pick([CASH, CARD]),
      withCode: false,
    });
    const browse = (shopper: number) =>
      visit(shopper, async (own) => {
        await own('GET', page);
        const cart = await fillCart(own, goods, wishOf(shopper));
        if (cart.status === 200 && !carts.has(shopper)) carts.set(shopper, cart.body);
      });

    // A cart holds no stock, so everyone gets one, and the race is at the checkout.
    const carts = new Map<number, Cart>();
    await runConcurrently(size, AT_ONCE, browse);

    let [isRolling, isMidSale] = [true, false];
    async function roll(): Promise<void> {
      isMidSale = await waitUntil(60, () => receipts.length >= goods.stock / 4, 5);
      const [sold, from] = [receipts.length, statuses.length];
      await cluster.restartEach().finally(() => (isRolling = false));
      console.log(
        `  The rolling restart began at sale ${sold}, and ${statuses.length - from} requests were made during it`,
      );
    }
    async function keepBrowsing(shopper: number): Promise<void> {
      for (; isRolling; await pause(100)) await browse(shopper);
    }
    const checkOut = (shopper: number) =>
      visit(shopper, async (own) => {
        const cart = carts.get(shopper);
        const outcome = cart && (await buy(own, cart, wishOf(shopper)));
        if (outcome && isReceipt(outcome)) receipts.push(outcome);
        else refusals.push((outcome?.body as { code?: string } | undefined)?.code ?? 'no answer');
      });
    await Promise.all([
      roll(),
      runConcurrently(size, AT_ONCE, checkOut).then(() =>
        runConcurrently(BROWSING_AT_ONCE, BROWSING_AT_ONCE, keepBrowsing),
      ),
    ]);
    await paymentsSettle(call);

    console.log(
      `  ${size} shoppers, ${goods.stock} units, ${receipts.length} sold; refused: ${tally(refusals)}`,
    );
    console.log(`  Requests: ${statuses.length} (${tally(statuses)})`);
    return [
      isMidSale,
      receipts.length === goods.stock,
      expectNone('Answered 5xx, or not at all', faults),
      expectNone(
        'Refused for another reason than stock',
        refusals.filter((code) => code !== 'out_of_stock'),
      ),
      await reconcile((sql) => query(database, sql), goods, receipts),
    ].every(Boolean);
  });
}
