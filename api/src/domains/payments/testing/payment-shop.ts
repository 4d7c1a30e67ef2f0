import { SETTINGS, shopDriver, type Placed } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { orders } from '../../ordering/orders/order-tables';

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- a bag of shorthands for tests */
/** A sandbox shop, with shorthands for taking an order through a provider. */
export async function openPaymentShop() {
  const shop = await openTestShop({ AFIYA_SANDBOX: '1', TAMARA_MAX_TOTAL: '1000' });
  const at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  await at.settle();

  async function begin(
    provider: number,
    { stock = 20, code }: { stock?: number; code?: string } = {},
  ) {
    const A = await at.product('A', { stock });
    const cart = await at.cartOf([[A, 1]], code);
    return { A, cart, placed: await at.place(cart, { payment_provider: provider }) };
  }

  return {
    shop,
    at,
    begin,
    async paidOrder(provider: number) {
      const begun = await begin(provider);
      await at.follow(await at.choose(begun.placed, 'pay'));
      await at.settle();
      return begun;
    },
    statusesOf: (placed: Placed) =>
      at.reread(placed).then((order) => [order.status, order.payment.status]),
    async sweepAfter(minutes: number) {
      shop.advance(minutes);
      await shop.jobs.sweepNow();
      await at.settle();
    },
    /** Ends the faults, and keeps the next test's sweeps to its own orders. */
    async reset() {
      await at.faults({});
      await at.settle();
      await shop.db.update(orders).set({ reconcileAt: null });
    },
  };
}
