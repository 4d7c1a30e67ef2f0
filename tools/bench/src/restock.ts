import { setTimeout as sleep } from 'node:timers/promises';
import { engineName, serverUrl } from './databases';
import { median } from './load';
import { report } from './report';
import { openSeededShop } from './seeded-shop';
import { variantsInStock } from './shoppers';
import { withCleanup } from './with-cleanup';

const ALERTS = 5000;
const TURNS = 5;
const SENDING_DEADLINE_MS = 120_000;

/** Restocking an item that thousands wait for, in turns with one that nobody waits for. */
export function benchmarkRestock(): Promise<boolean> {
  return withCleanup(async (opened) => {
    let variants: number[] = [];
    const shop = opened(
      await openSeededShop(serverUrl, async (first) => {
        variants = (await variantsInStock(first, 1)).slice(0, 2 * TURNS + 1);
        return [
          `update variants set stock = 0, oversell = false where id in (${variants.join()})`,
          `insert into stock_alerts (variant_id, email, created_at)
           select id, 'waiting' || n || '.' || id || '@example.com', now() - n * interval '1 second'
           from unnest(array[${variants.slice(0, TURNS).join()}]) as id, generate_series(1, ${ALERTS}) as n`,
        ];
      }),
    );

    async function restock(id: number | undefined): Promise<number> {
      await sleep(500);
      const start = performance.now();
      const answer = await shop.operator(`/api/operator/variants/${id}`, { stock: 77 }, 'PATCH');
      if (!JSON.stringify(answer).includes('"stock":77')) throw new Error('It was not restocked');
      return performance.now() - start;
    }
    /** The first address is of the last to ask. */
    async function untilAllAreTold(id: number | undefined): Promise<number> {
      const [start, path] = [performance.now(), `/api/operator/mail?to=waiting1.${id}@example.com`];
      while ((await shop.operator<{ data: unknown[] }>(path)).data.length === 0) {
        if (performance.now() - start > SENDING_DEADLINE_MS) throw new Error('No alert was sent');
        await sleep(500);
      }
      return performance.now() - start;
    }

    await restock(variants.at(-1));
    const [without, withAlerts, sending]: [number[], number[], number[]] = [[], [], []];
    for (let turn = 0; turn < TURNS; turn += 1) {
      without.push(await restock(variants[TURNS + turn]));
      withAlerts.push(await restock(variants[turn]));
      sending.push(await untilAllAreTold(variants[turn]));
    }
    console.log(
      `  On ${engineName}, ${ALERTS} e-mails are written in ${(median(sending) / 1000).toFixed(1)} s`,
    );
    const figures = `${median(without).toFixed(0)} ms with no alert, ${median(withAlerts).toFixed(0)} ms with ${ALERTS}; times `;
    return report('Restocking', figures, median(withAlerts) / median(without), { atMost: 2 });
  });
}
