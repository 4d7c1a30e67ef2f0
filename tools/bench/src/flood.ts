import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Pool } from 'undici';
import { engineName, serverUrl } from './databases';
import { ask, percentile, requireRight, type Probe } from './load';
import { report } from './report';
import { residentBytes } from './resident-memory';
import { cashOrderFor, variantsInStock, type BenchCart } from './shoppers';
import { openStockedShop, type StockedShop } from './stocked-shop';
import { withCleanup } from './with-cleanup';

const CONNECTIONS = 1000;
const SECONDS = 60;
const BROTLI = { 'accept-encoding': 'br' };

/** Half of the connections ask for a few lists again and again, and half for ever new ones. */
async function flood(shop: StockedShop, isOver: () => boolean) {
  const pool = new Pool(shop.url, { connections: CONNECTIONS, headersTimeout: 60_000 });
  const { next } = shop.pages.list;
  const few = Array.from({ length: 5 }, next);
  const tally = { served: 0, refusals: [] as number[] };
  let turn = 0;

  function probeFor(connection: number): Probe {
    const { path, holds } = few[connection % 10] ?? next();
    const unique =
      connection % 10 < few.length ? '' : `${path.includes('?') ? '&' : '?'}visit=${(turn += 1)}`;
    return { path: path + unique, holds, headers: BROTLI };
  }
  async function keepAsking(_: unknown, connection: number): Promise<void> {
    while (!isOver()) {
      const [probe, asked] = [probeFor(connection), performance.now()];
      const answer = await ask(pool, probe);
      if (answer.status === 503 && answer.headers['retry-after']) {
        tally.refusals.push(performance.now() - asked);
      } else {
        requireRight(probe, answer);
        tally.served += 1;
      }
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking)).finally(() => pool.destroy());
  return tally;
}

/** On a new connection: an add, the cart's page, checkout's page, the order and its confirmation. */
async function timePurchase(
  { url }: StockedShop,
  variant: number,
  number: number,
): Promise<number> {
  const client = new Client(url);
  const start = performance.now();
  async function call(probe: Probe): Promise<string> {
    const answer = await ask(client, probe);
    requireRight(probe, answer);
    return answer.bytes.toString();
  }
  const body = { product_variant_id: variant, quantity: 1 };
  const cart = JSON.parse(await call({ path: '/api/cart/add', body, holds: [] })) as BenchCart;
  const headers = { ...BROTLI, cookie: `cart_uuid=${cart.cart_uuid}` };
  await call({ path: '/cart', headers, holds: ['Items in your cart'] });
  await call({ path: '/checkout', headers, holds: ['Place order'] });
  const placed = JSON.parse(
    await call({ path: '/api/checkout', body: cashOrderFor(cart, number), holds: ['"placed"'] }),
  ) as { data: { reference_number: string }; order_token: string };
  const reference = placed.data.reference_number;
  const path = `/checkout/order-confirmation?reference=${reference}&token=${placed.order_token}`;
  await call({ path, headers, holds: [reference] });
  const wait = performance.now() - start;
  await client.close();
  return wait;
}

/** Whether the shop still sells, and stays small, under more than it can serve. */
export function benchmarkFlood(): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(await openStockedShop(2000, serverUrl));
    const variants = await variantsInStock(shop, 5);
    const endsAt = performance.now() + SECONDS * 1000;
    const isOver = (): boolean => performance.now() > endsAt;
    async function sample(pause: number, measure: (turn: number) => Promise<number>) {
      const values: number[] = [];
      for (await sleep(pause); !isOver(); await sleep(pause))
        values.push(await measure(values.length));
      return values;
    }
    const [{ served, refusals }, purchases, sizes] = await Promise.all([
      flood(shop, isOver),
      sample(3000, (turn) => timePurchase(shop, variants[turn % variants.length] ?? 0, turn)),
      sample(1000, () => residentBytes(shop.processes.shell)),
    ]);

    console.log(`  ${CONNECTIONS} connections for ${SECONDS} s, on ${engineName}`);
    console.log(`  ${served} pages served, and ${refusals.length} refused with Retry-After`);
    const bought = `${purchases.length}, median ${percentile(purchases, 50).toFixed(0)} ms, slowest `;
    const refused = `median ${percentile(refusals, 50).toFixed(0)} ms, p95 `;
    return [
      report('Purchases', bought, Math.max(...purchases), { atMost: 3000 }),
      report('Refusals', refused, percentile(refusals, 95), { atMost: 2000 }),
      report('The shell and its renderers, MB at most', '', Math.max(...sizes) / 1e6, {
        atMost: 500,
      }),
    ].every(Boolean);
  });
}
