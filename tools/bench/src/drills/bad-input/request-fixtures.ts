import { randomUUID } from 'node:crypto';
import { accepted, bearer, operate, type Call } from '../http-calls';
import { OPERATOR_TOKEN } from '../rig/afiya';
import { CARD, CASH, checkoutOf, CODE, fillCart, stockUp, type Placed } from '../shopping';
import type { Known } from './field-values';

const PASSWORD = 'a password for drills';
const PERSON = { first_name: 'Test', last_name: 'Shopper', phone_number: '050 123 4567' };
const ADDRESS = {
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court',
};

export type Role = 'guest' | 'customer' | 'staff' | 'operator';

export interface Cast {
  headers: Record<Role, Record<string, string>>;
  knownAt(path: string): Known;
}

type Made = { data: { id: number } };

/** A new customer, staff member, product, cart, orders and so on, for requests to name. */
export async function createFixtures(call: Call, round: number): Promise<Cast> {
  const send = async <Body>(path: string, body: object, headers = {}) =>
    accepted(await call<Body>('POST', `/api/${path}`, { body, headers }));
  const [email, staffEmail] = [
    `customer-${round}@shoppers.invalid`,
    `staff-${round}@shoppers.invalid`,
  ];
  const credentials = { email, password: PASSWORD, confirm_password: PASSWORD };
  await send('authentication/register', { ...PERSON, ...credentials, country_code: '+971' });
  const customer = bearer(
    (await send<{ token: string }>('authentication/login', credentials)).token,
  );
  const link = await operate<{ sign_in_url: string }>(call, 'POST', 'staff', { email: staffEmail });
  const signedIn = await send<{ token?: string; data?: { token: string } }>(
    'authentication/login-with-magic-link',
    {
      token: new URL(link.sign_in_url).searchParams.get('token'),
    },
  );

  const code = `${CODE}${round}`;
  const goods = await stockUp(call, 5000, code);
  const delivery = { code, expires_on: `${new Date().getFullYear() + 2}-03`, quantity: 50 };
  const batch = await operate<Made>(call, 'POST', `variants/${goods.variantId}/batches`, delivery);
  const purchase = { email, quantity: 1, provider: CASH, withCode: false };
  const newCart = async () => accepted(await fillCart(call, goods, purchase));
  const order = async (provider: number) =>
    send<Placed>('checkout', checkoutOf(await newCart(), { ...purchase, provider }), customer);
  const orders = [
    await order(CASH),
    await order(CASH),
    await order(CARD),
    await order(CARD),
  ] as const;
  for (const status of ['packed', 'ready_for_pickup', 'delivered'])
    await operate(call, 'POST', `orders/${orders[0].data.reference_number}/status`, { status });
  const payments = orders.slice(2).map(({ redirect_url = '' }) => redirect_url.split('/').at(-1));
  await call('POST', `/api/sandbox/pay/${payments[0]}/pay`);
  const carts = [(await newCart()).cart_uuid, (await newCart()).cart_uuid];
  const addresses = await send<{ data: { id: number }[] }>('addresses', ADDRESS, customer);
  const items = [{ product_variant_id: goods.variantId, quantity: 1 }];
  const terms = {
    interval_months: 1,
    delivery_method: 'pickup',
    payment_provider: CASH,
    expected_total: 105,
  };
  const subscription = await send<Made>('subscriptions', { items, ...terms }, customer);
  const product = await operate<{ data: { version: string } }>(
    call,
    'GET',
    `products/${goods.productId}`,
  );

  const references = orders.map(({ data }) => data.reference_number);
  const single = {
    ...PERSON,
    ...ADDRESS,
    ...credentials,
    current_password: PASSWORD,
    country_code: '+971',
    contact: email,
    code,
    coupon_code: code,
    slug: goods.slug,
    product_id: goods.productId,
    product_variant_id: goods.variantId,
    version: product.data.version,
    expected_total: 105,
    shelf_price: 105,
    expires_on: delivery.expires_on,
    batch_id: batch.data.id,
    variant_id: goods.variantId,
    provider: 'stripe',
    remote: 'catalog',
    number: 'INV-000001',
    idempotency_key: randomUUID(),
    url: '/media/none.png',
  };
  const byName = new Map<string, unknown[]>([
    ...Object.entries(single).map(([name, value]): [string, unknown[]] => [name, [value]]),
    ...['uuid', 'cart', 'cart_uuid'].map((name): [string, unknown[]] => [name, carts]),
    ['email', [email, `other-${round}@shoppers.invalid`]],
    ['reference', references],
    ['reference_number', references],
    ['token', orders.map(({ order_token }) => order_token)],
  ]);
  const ids = Object.entries({
    addresses: addresses.data.map(({ id }) => id),
    subscriptions: [subscription.data.id],
    products: [goods.productId],
    variants: [goods.variantId],
    batches: [batch.data.id],
    'sandbox/pay': payments,
  });

  return {
    headers: {
      guest: {},
      customer,
      staff: bearer(signedIn.token ?? signedIn.data?.token ?? ''),
      operator: bearer(OPERATOR_TOKEN),
    },
    knownAt: (path) => (name) =>
      name === 'id' ? ids.find(([part]) => path.includes(part))?.[1] : byName.get(name),
  };
}
