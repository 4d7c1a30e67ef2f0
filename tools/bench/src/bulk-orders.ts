import { serverUrl } from './databases';
import { median } from './load';
import { report } from './report';
import { openSeededShop } from './seeded-shop';
import { callAs, cashOrderFor, variantsInStock, type BenchCart } from './shoppers';
import { withCleanup } from './with-cleanup';

const SIZES = [50, 500];
const ROUNDS = 3;

const ADDRESS = {
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court',
};

function measure(server: string | undefined): Promise<boolean> {
  return withCleanup(async (opened) => {
    const shop = opened(
      await openSeededShop(server, async () => ['update variants set stock = 100000']),
    );
    const variants = await variantsInStock(shop, 999);
    let placed = 0;
    async function place(): Promise<string> {
      const number = (placed += 1);
      const line = { product_variant_id: variants[number % variants.length], quantity: 1 };
      const cart = await callAs<
        BenchCart & { delivery: { standard: { total: { amount: number } } } }
      >(shop, number, '/api/cart/add', line);
      const order = {
        ...cashOrderFor(cart, number),
        delivery_method: 'standard',
        address: ADDRESS,
        expected_total: cart.delivery.standard.total.amount,
      };
      return (
        await callAs<{ data: { reference_number: string } }>(shop, number, '/api/checkout', order)
      ).data.reference_number;
    }

    /** In ms for each order, to pack, dispatch and deliver it. */
    async function move(size: number): Promise<number> {
      const references: string[] = [];
      while (references.length < size) references.push(await place());
      const start = performance.now();
      for (const status of ['packed', 'dispatched', 'delivered']) {
        const { data } = await shop.operator<{ data: { message?: string }[] }>(
          '/api/operator/orders/bulk-status',
          { references, status },
          'POST',
        );
        const stuck = data.find(({ message }) => message);
        if (stuck) throw new Error(`An order did not move: ${stuck.message}`);
      }
      return (performance.now() - start) / size;
    }

    await move(Math.min(...SIZES));
    const costs = SIZES.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round += 1)
      for (const [at, size] of SIZES.entries()) costs[at]?.push(await move(size));
    const [few = 0, many = 0] = costs.map(median);
    const figures = `${few.toFixed(1)} ms an order for ${SIZES[0]}, and ${many.toFixed(1)} for ${SIZES[1]}; times `;
    return report(server ? 'On PostgreSQL' : 'On the embedded database', figures, many / few, {
      atMost: 1,
    });
  });
}

/** Moving orders in bulk must cost no more for each as the selection grows. */
export async function benchmarkBulkOrders(): Promise<boolean> {
  const held = [await measure(undefined)];
  if (serverUrl) held.push(await measure(serverUrl));
  return held.every(Boolean);
}
