import { setTimeout as pause } from 'node:timers/promises';
import { shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { testServerUrl } from '../../../testing/test-database';
import { forkApi } from '../../../testing/test-process';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';

async function until(isSo) {
  while (!(await isSo())) await pause(50);
}

// Real processes need a database that they can share.
(testServerUrl ? test : test.skip)(
  'a worker that is killed between a charge and its record leaves one order and one charge',
  async () => {
    const shop = await openTestShop({ AFIYA_SANDBOX: '1' });
    const workers = [];
    const startWorker = () =>
      workers.push(
        forkApi({
          AFIYA_SANDBOX: '1',
          AFIYA_CLOCK: '2027-04-01T06:00:00Z',
          AFIYA_DATA: shop.config.dataFolder,
          AFIYA_OPERATOR_TOKEN: OPERATOR_TOKEN,
          DATABASE_URL: shop.config.databaseUrl,
          PUBLIC_URL: shop.config.publicUrl,
        }),
      );
    const rowsOf = async (query) => (await shop.database.run(query)).rows;
    const charges = async () =>
      (await rowsOf(`select data from stand_in_records where data ? 'captures'`)).flatMap(
        ({ data }) => data.captures.map(({ amount }) => amount),
      );

    try {
      const driver = shopDriver(shop);
      const shopper = await withCustomers(shop).register();
      const { body } = await shopper.call('POST', '/api/subscriptions', {
        items: [{ product_variant_id: await driver.product('A'), quantity: 1 }],
        interval_months: 1,
        delivery_method: 'pickup',
        payment_provider: 2,
        expected_total: 105,
      });
      await driver.follow(await driver.choose(body, 'pay'));
      const read = async () =>
        (await shopper.call('GET', `/api/subscriptions/${body.data.id}`)).body.data;
      expect((await read()).card).not.toBeNull();

      // Recording a payment takes an invoice number, so this stops the worker just short of it.
      const holder = await shop.database.reserve();
      try {
        await holder.run('begin; select from document_counters for update');
        startWorker();
        await workers[0].ready;
        await until(async () => (await charges()).length === 2);
        await workers[0].stop('SIGKILL');
      } finally {
        holder.release();
      }
      const statuses = async () =>
        (await rowsOf('select status from orders order by id')).map(({ status }) => status);
      expect(await statuses()).toEqual(['placed', 'pending_payment']);

      startWorker();
      startWorker();
      await Promise.all(workers.map(({ ready }) => ready));
      await until(async () => !(await statuses()).includes('pending_payment'));
      expect(await statuses()).toEqual(['placed', 'placed']);
      expect(await charges()).toEqual([10_500, 10_500]);
      expect((await read()).next_order_on).toBe('2027-05-01');
    } finally {
      await Promise.all(workers.map((worker) => worker.stop('SIGKILL')));
      await shop.close();
    }
  },
  120_000,
);
