import { accepted, bearer, operate, type Call } from '../http-calls';
import { buy, CARD, CASH, fillCart, isReceipt, stockUp, type Cart, type Goods } from '../shopping';

export const STAFF = 'staff@example.com';

export interface Trade {
  goods: Goods;
  /** Of a customer who has a subscription, and of a member of staff. */
  tokens: { customer: string; staff: string };
}

export async function purchase(call: Call, goods: Goods, provider: number): Promise<string> {
  const options = { email: 'buyer@example.com', quantity: 2, provider, withCode: true };
  const outcome = await buy(call, accepted(await fillCart(call, goods, options)), options);
  if (!isReceipt(outcome)) throw new Error(`The shop answered ${outcome.status}: ${outcome.text}`);
  return outcome.reference;
}

async function post<Body>(call: Call, path: string, body: object, token?: string): Promise<Body> {
  const headers = token ? bearer(token) : undefined;
  return accepted(await call<{ data: Body }>('POST', `/api/${path}`, { body, headers })).data;
}

async function subscribe(call: Call, { variantId }: Goods): Promise<string> {
  const password = 'correct horse battery';
  const { token } = await post<{ token: string }>(call, 'authentication/register', {
    ...{ first_name: 'Test', last_name: 'Subscriber', email: 'subscriber@example.com' },
    ...{ country_code: '+971', phone_number: '0501234567', password, confirm_password: password },
  });
  const items = [{ product_variant_id: variantId, quantity: 1 }];
  const terms = { items, interval_months: 1, delivery_method: 'pickup' };
  const { delivery } = await post<Cart>(call, 'subscriptions/quote', terms);
  const expected_total = delivery.pickup.total.amount;
  await post(call, 'subscriptions', { ...terms, payment_provider: CASH, expected_total }, token);
  return token;
}

/** Leaves orders that are unsent, collected, refunded and cancelled, a subscription and a member of staff. */
export async function trade(call: Call): Promise<Trade> {
  const goods = await stockUp(call, 50);
  const move = (reference: string, status: string) =>
    operate(call, 'POST', `orders/${reference}/status`, { status });
  await purchase(call, goods, CASH);
  await move(await purchase(call, goods, CASH), 'cancelled');
  const collected = await purchase(call, goods, CARD);
  for (const status of ['packed', 'ready_for_pickup', 'delivered']) await move(collected, status);
  await operate(call, 'POST', `orders/${collected}/refunds`, {
    amount: 10,
    reason: 'A dented lid',
  });

  const invited = await operate<{ sign_in_url: string }>(call, 'POST', 'staff', { email: STAFF });
  const link = { token: new URL(invited.sign_in_url).searchParams.get('token') };
  const staff = await post<{ token: string }>(call, 'authentication/login-with-magic-link', link);
  return { goods, tokens: { customer: await subscribe(call, goods), staff: staff.token } };
}
