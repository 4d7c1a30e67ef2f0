import { randomUUID } from 'node:crypto';
import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { StockMovement } from '@afiya/contracts/backoffice/stock-history';
import type { Product } from '@afiya/contracts/catalog/product';
import { DAY, dubaiDay, later } from '../../../../core/dubai-time';
import { shopDriver, type Placed } from '../../../../testing/shop-driver';
import type { TestShop } from '../../../../testing/test-shop';

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- a bag of shorthands for tests */
export function batchDriver(shop: TestShop) {
  const at = shopDriver(shop);
  const call: TestShop['operator'] = (method, path, body) =>
    shop.operator(method, `/api/operator${path}`, body);
  async function data<Data>(...request: Parameters<typeof call>): Promise<Data> {
    const { status, body } = await call(...request);
    if (status !== 200) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
    return (body as { data: Data }).data;
  }
  const inDays = (days: number) => dubaiDay(later(shop.clock.now(), days * DAY));
  const receive = async (variant: number, code: string, days: number, quantity: number) =>
    (
      await data<ManagedBatch>('POST', `/variants/${variant}/batches`, {
        code,
        quantity,
        expires_on: inDays(days),
      })
    ).id;
  const pathOf = ({ data: order }: Placed) => `/orders/${order.reference_number}`;
  const managed = (placed: Placed) => data<ManagedOrder>('GET', pathOf(placed));

  return {
    ...at,
    call,
    data,
    inDays,
    pathOf,
    managed,
    receive,
    /** 3 undated, 2 that expire in 40 days, and 5 in 200. */
    async stocked(variant = {}) {
      const sku = randomUUID();
      const id = await at.product('A', { stock: 3, sku, ...variant });
      const late = await receive(id, 'LATE', 200, 5);
      return { id, sku, late, soon: await receive(id, 'SOON', 40, 2) };
    },
    /** As its product's page has it. */
    async shown(variant: number) {
      const [item] = (await at.cartOf([[variant, 1]])).cart_items;
      const { body } = await shop.request('GET', `/api/product/${item?.product.slug}`);
      return (body as { data: Product }).data.variants[0];
    },
    history: async (variant: number) =>
      (await data<StockMovement[]>('GET', `/stock-movements?variant_id=${variant}`))
        .reverse()
        .map(({ cause, change, batch }) => [cause, change, batch?.code, batch?.change]),
    batch: (id: number) => data<ManagedBatch>('GET', `/batches/${id}`),
    buy: (variant: number, quantity: number, changes?: Record<string, unknown>) =>
      at.order([[variant, quantity]], changes),
    /** The units of its first line, by batch code. */
    unitsOf: async (placed: Placed) =>
      Object.fromEntries(
        ((await managed(placed)).handling.batches?.[0] ?? []).map((part) => [
          part.code,
          part.quantity,
        ]),
      ),
    async passDays(days: number) {
      shop.advance(days * 24 * 60);
      await shop.jobs.sweepNow('retire-batches');
    },
    /** Takes units of a delivered order's first line back. */
    async takeBack(
      placed: Placed,
      units: { sellable: number; written_off?: number; batch_id?: number },
    ) {
      const { sellable, written_off = 0, batch_id } = units;
      const { returns = [] } = await data<ManagedOrder>('POST', `${pathOf(placed)}/returns`, {
        lines: [{ line_id: 1, quantity: sellable + written_off }],
        reason: 'Not wanted',
      });
      await data('POST', `${pathOf(placed)}/returns/${returns.length}`, {
        step: 'receive',
        lines: [{ line_id: 1, sellable, written_off, batch_id }],
      });
    },
  };
}
