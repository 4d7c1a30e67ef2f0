import { setTimeout as pause } from 'node:timers/promises';
import { withRig } from './rig/with-rig';
import { paymentsSettle, reconcile } from './reconciliation';
import { callsTo } from './http-calls';
import { startShoppers } from './concurrent-shoppers';
import { expectNone, tally, waitUntil, type DrillOptions } from './drill';
import { openMailServer } from './rig/mail-server';
import { openSmallDisk } from './rig/scratch-resources';
import { openWholeShop } from './rig/whole-shop';
import { stockUp } from './shopping';

const DISK_MEGABYTES = 300;
const FULL_SECONDS = 15;
/** A job that could not record its failure is taken up again after five to seven minutes. */
const MAIL_SECONDS = 600;

/** `size` is the number of orders in each stage. */
export function drillOutages({ engine, size = 30, seed }: DrillOptions): Promise<boolean> {
  return withRig(async (opened) => {
    const disk = opened(await openSmallDisk(DISK_MEGABYTES));
    const mail = opened(await openMailServer());
    const shop = opened(await openWholeShop(disk.path, engine, { SMTP_URL: mail.url }));
    const call = callsTo(shop.url);
    const goods = await stockUp(call, 100_000);
    const crowd = opened(startShoppers(call, goods, seed));
    const { receipts, attempts } = crowd;
    const failuresSince = (from: number) => attempts.slice(from).filter(({ failed }) => failed);

    async function sell(count: number): Promise<void> {
      const due = receipts.length + count;
      if (!(await waitUntil(90, () => receipts.length >= due)))
        throw new Error(`The shop has stopped selling: ${JSON.stringify(attempts.slice(-3))}`);
    }

    for (const mode of ['away', 'busy', 'cutting', 'working'] as const) {
      await mail.become(mode);
      await sell(size);
    }
    console.log(
      `  Orders while the mail server was away, busy, cutting and back: ${receipts.length}`,
    );
    const isUnhurt = expectNone(
      'Requests that failed meanwhile',
      failuresSince(0).map(({ step }) => step),
    );

    const [from, soldBefore] = [attempts.length, receipts.length];
    // Whatever the database frees is taken too.
    const keepFull = (seconds: number, until: () => boolean) =>
      waitUntil(seconds, () => disk.fill().then(until), 250);
    const wasFelt = await keepFull(120, () => failuresSince(from).length > 0);
    await keepFull(FULL_SECONDS, () => false);
    const page = await call('GET', `/product/${goods.slug}`);
    const statuses = failuresSince(from).map(({ status = 0 }) => status);
    console.log(
      `  On the full disk: ${receipts.length - soldBefore} orders; failed: ${tally(statuses)}; the product's page: ${page.status}`,
    );

    await disk.makeRoom();
    const roomAt = performance.now();
    const since = () =>
      `${((performance.now() - roomAt) / 1000).toFixed(1)} s after there was room`;
    if (await shop.postgresql?.revive())
      console.log('  PostgreSQL had ended, and was started again');
    await sell(1);
    console.log(`  Selling again ${since()}`);
    await sell(size);
    await crowd.finish();
    await paymentsSettle(call);

    const copiesOf = ({ email, reference }: (typeof receipts)[number]) =>
      (mail.received.get(email) ?? []).filter(
        (text) => text.includes(reference) && text.includes('application/pdf'),
      );
    const unmailed = () => receipts.filter((receipt) => copiesOf(receipt).length === 0);
    await waitUntil(MAIL_SECONDS, () => unmailed().length === 0, 1000);
    // A second copy would be just behind.
    await pause(1000);
    const repeated = receipts.map(copiesOf).filter((copies) => copies.length > 1);
    const idsOf = (copies: string[]) => [
      ...new Set(copies.map((text) => /^Message-ID:\s+(\S+)/im.exec(text)?.[1])),
    ];
    console.log(`  The wait for e-mail ended ${since()}; ${repeated.length} came twice`);
    return [
      isUnhurt,
      expectNone('Stages that the shop never felt', wasFelt ? [] : ['the full disk']),
      expectNone('Shoppers refused', crowd.refusals),
      expectNone(
        'Receipts by e-mail lost',
        unmailed().map(({ reference }) => reference),
      ),
      expectNone(
        'Repeats under another Message-ID',
        repeated
          .map(idsOf)
          .filter((ids) => ids.length > 1)
          .map(String),
      ),
      await shop.audit((read) => reconcile(read, goods, receipts)),
    ].every(Boolean);
  });
}
