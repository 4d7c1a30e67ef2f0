import { REPORTS } from '@afiya/contracts/backoffice/report-names';
import type { BenchShop } from './bench-shop';
import { serverUrl } from './databases';
import { percentile } from './load';
import { orderHistory, ORDERS_A_DAY, pastOrder } from './order-history';
import { report } from './report';
import { openSeededShop } from './seeded-shop';
import { withCleanup } from './with-cleanup';

const SIZES = [20_000, 200_000];
const WARM_UP = 10;
const CALLS = 100;
const DAY_MS = 86_400_000;

type Question = (turn: number) => [path: string, holds: string];

const dayOf = (daysAgo: number): string =>
  new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10);

const searchBy =
  (field: keyof ReturnType<typeof pastOrder>): Question =>
  (turn) => {
    const order = pastOrder(1 + ((turn * 197) % 20_000));
    return [`/orders?q=${encodeURIComponent(order[field])}`, order.reference];
  };

const HOLDS: Record<string, string> = {
  overview: `"orders":${ORDERS_A_DAY},`,
  subscriptions: '"started":0',
  stock: `"units":${30 * ORDERS_A_DAY},`,
};

const monthOf =
  (name: string): Question =>
  () => [
    `/reports/${name}?from=${dayOf(60)}&to=${dayOf(31)}`,
    HOLDS[name] ?? `"count":${30 * ORDERS_A_DAY},`,
  ];

const QUESTIONS: Record<string, Question> = {
  Today: () => ['/today', pastOrder(ORDERS_A_DAY / 2).reference],
  'The order list': (turn) => [
    `/orders?page=${1 + (turn % 3)}`,
    pastOrder(10 + 24 * (turn % 3)).reference,
  ],
  'The delivered orders': () => ['/orders?status=delivered', pastOrder(60).reference],
  'Search by number': searchBy('reference'),
  'Search by name': searchBy('name'),
  'Search by email': searchBy('email'),
  'Search by phone': searchBy('phone'),
  "A month's report": () => [
    `/sales?from=${dayOf(60)}&to=${dayOf(31)}`,
    `"invoices":${ORDERS_A_DAY},`,
  ],
  ...Object.fromEntries(REPORTS.map((name) => [`Report: ${name}`, monthOf(name)])),
};

async function time(shop: BenchShop, [path, holds]: ReturnType<Question>): Promise<number> {
  const start = performance.now();
  const answer = JSON.stringify(await shop.operator(`/api/operator${path}`));
  if (!answer.includes(holds)) throw new Error(`${path} lacks ${holds}: ${answer.slice(0, 300)}`);
  return performance.now() - start;
}

function measure(server: string | undefined): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shops: BenchShop[] = [];
    for (const count of SIZES)
      shops.push(opened(await openSeededShop(server, (shop) => orderHistory(shop, count))));
    console.log(
      `  p95 in ms at ${SIZES.join(' and at ')} orders, on ${server ? 'PostgreSQL' : 'the embedded database'}`,
    );
    const held: boolean[] = [];
    for (const [name, question] of Object.entries(QUESTIONS)) {
      const sides = shops.map((shop) => ({ shop, waits: [] as number[] }));
      for (let turn = 0; turn < WARM_UP + CALLS; turn += 1)
        for (const { shop, waits } of sides) waits.push(await time(shop, question(turn)));
      const [few = 0, many = 0] = sides.map(({ waits }) => percentile(waits.slice(WARM_UP), 95));
      held.push(
        report(name, `${few.toFixed(1)} and ${many.toFixed(1)}; times `, many / few, { atMost: 3 }),
      );
    }
    return held.every(Boolean);
  });
}

/** The back office of a shop that has sold at one pace for six months, and for five years. */
export async function benchmarkOrders(): Promise<boolean> {
  const held = [await measure(undefined)];
  if (serverUrl) held.push(await measure(serverUrl));
  return held.every(Boolean);
}
