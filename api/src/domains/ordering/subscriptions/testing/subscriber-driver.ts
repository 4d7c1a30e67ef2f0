import { ADDRESS, SETTINGS, shopDriver, type Placed } from '../../../../testing/shop-driver';
import { withCustomers } from '../../../../testing/test-customers';
import type { TestAnswer, TestShop } from '../../../../testing/test-shop';
import { subscriptions } from '../subscription-tables';

export const [CASH, CARD] = [1, 2];

export const lines = (...ids: number[]): object[] =>
  ids.map((id) => ({ product_variant_id: id, quantity: 1 }));

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- a bag of shorthands for tests */
/** A new customer and two products, on 1 March 2027, in a shop with no subscriptions and 10% off them. */
export async function newSubscriber(shop: TestShop) {
  const [driver, people] = [shopDriver(shop), withCustomers(shop)];
  await shop.db.delete(subscriptions);
  shop.setTime('2027-03-01T06:00:00Z');
  await driver.faults({});
  await shop.operator('PUT', '/api/operator/settings', {
    ...SETTINGS,
    subscription_discount_percent: 10,
  });
  const shopper = await people.register();
  const [a, b] = [await driver.product('A'), await driver.product('B')];

  const dataOf = ({ body }: TestAnswer) => (body as { data: { id: number } }).data;
  const read = async (id: number) => dataOf(await shopper.call('GET', `/api/subscriptions/${id}`));
  const ask = (changes = {}) =>
    shopper.call('POST', '/api/subscriptions', {
      items: lines(a),
      interval_months: 1,
      delivery_method: 'standard',
      address: ADDRESS,
      payment_provider: CASH,
      expected_total: 110.25,
      ...changes,
    });
  const pay = async ({ body }: TestAnswer, choice = 'pay') =>
    driver.follow(await driver.choose(body as Placed, choice));
  const sweep = () => shop.jobs.sweepNow('renew-subscriptions');

  return {
    ...shopper,
    a,
    b,
    ask,
    read,
    pay,
    sweep,
    act: (id: number, action: string, body = {}) =>
      shopper.call('POST', `/api/subscriptions/${id}/${action}`, body),
    change: (id: number, body: object) => shopper.call('PATCH', `/api/subscriptions/${id}`, body),
    mailAbout: async (subject: RegExp) =>
      (await people.mailTo(shopper.email)).filter((mail) => subject.test(mail.subject)),
    async subscribe(payment_provider: number, changes = {}) {
      const answer = await ask({ payment_provider, ...changes });
      if (payment_provider === CARD) await pay(answer);
      return (await read(dataOf(answer).id)).id;
    },
    async on(day: string) {
      shop.setTime(`${day}T10:00:00+04:00`);
      await sweep();
      await shop.domains.fakes?.idle();
    },
    /** What the fake has taken since the first order. */
    async renewalCharges(id: number) {
      const { rows } = await shop.database.run(
        `select r.data from stand_in_records r join orders o on o.reference = r.data->>'reference'
         where o.subscription_id = $1 and o.subscription_period > 0`,
        [id],
      );
      return (rows as { data: { captures: { amount: number }[] } }[]).flatMap(({ data }) =>
        data.captures.map(({ amount }) => amount),
      );
    },
  };
}
