import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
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
  const pathOf = ({ data: order }: Placed) => `/orders/${order.reference_number}`;
  const managed = (placed: Placed) => data<ManagedOrder>('GET', pathOf(placed));

  return {
    ...at,
    call,
    data,
    inDays,
    pathOf,
    managed,
    receive: async (variant: number, code: string, days: number, quantity: number) =>
      (
        await data<ManagedBatch>('POST', `/variants/${variant}/batches`, {
          ...{ code, quantity },
          expires_on: inDays(days),
        })
      ).id,
    batch: (id: number) => data<ManagedBatch>('GET', `/batches/${id}`),
    buy: async (variant: number, quantity: number, changes?: Record<string, unknown>) =>
      at.place(await at.cartOf([[variant, quantity]]), changes),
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
