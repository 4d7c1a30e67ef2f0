import type { BenchShop } from './bench-shop';

export const FIRST_NAMES = [
  'Aisha',
  'Omar',
  'Fatima',
  'Rahul',
  'Maria',
  'Khalid',
  'Priya',
  'James',
  'Noura',
  'Sara',
];

export interface BenchCart {
  cart_uuid: string;
  delivery: { pickup: { total: { amount: number } } };
}

export interface Shopper {
  cookie: string;
  /** Text that only their pages hold, and the number on their cart. */
  holds: string[];
}

/** Straight to the API and from an address of the caller's own, so that no rate limit is met. */
export async function callAs<Answer>(
  { apiUrl }: BenchShop,
  caller: number,
  path: string,
  body: object,
  token?: string,
): Promise<Answer> {
  const headers = {
    'content-type': 'application/json',
    'x-forwarded-for': `10.${caller >> 8}.${caller & 255}.1`,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const answer = await fetch(apiUrl + path, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
  return (await answer.json()) as Answer;
}

export async function variantsInStock({ url }: BenchShop, least: number): Promise<number[]> {
  type Listed = { data: { variants: { id: number; stock: number }[] }[] };
  const { data } = (await (
    await fetch(`${url}/api/product/products?per_page=100`)
  ).json()) as Listed;
  return data.flatMap(({ variants }) =>
    variants.flatMap(({ id, stock }) => (stock >= least ? id : [])),
  );
}

export function cashOrderFor({ cart_uuid, delivery }: BenchCart, number: number): object {
  return {
    cart_uuid,
    customer: {
      first_name: 'Test',
      last_name: 'Shopper',
      email: `shopper${number}@example.com`,
      phone_number: `050${1_000_000 + number}`,
    },
    delivery_method: 'pickup',
    payment_provider: 1,
    expected_total: delivery.pickup.total.amount,
  };
}

async function register(shop: BenchShop, number: number, email: string): Promise<string> {
  const password = 'a long walk by the creek';
  const answer = await callAs<{ data: { token: string } }>(
    shop,
    number,
    '/api/authentication/register',
    {
      first_name: FIRST_NAMES[number % FIRST_NAMES.length],
      last_name: 'Shopper',
      email,
      phone_number: `050${1_000_000 + number}`,
      password,
      confirm_password: password,
      country_code: '+971',
    },
  );
  return answer.data.token;
}

/** Shoppers with carts of their own, of one to three different items. */
export async function shoppersOf(
  shop: BenchShop,
  count: number,
  { signedIn }: { signedIn: boolean },
): Promise<Shopper[]> {
  const variants = await variantsInStock(shop, 1);
  const shoppers: Shopper[] = [];
  for (let number = 0; number < count; number += 1) {
    const email = `customer${number}@example.com`;
    const token = signedIn ? await register(shop, number, email) : undefined;
    const items = 1 + (number % 3);
    let uuid: string | undefined;
    for (let item = 0; item < items; item += 1) {
      const line = { product_variant_id: variants[(number + item) % variants.length], quantity: 1 };
      uuid = (await callAs<BenchCart>(shop, number, '/api/cart/add', { uuid, ...line }, token))
        .cart_uuid;
    }
    shoppers.push({
      cookie: `cart_uuid=${uuid}${token ? `; afiya_token=${token}` : ''}`,
      holds: [String(uuid), `Cart, ${items} item`, ...(token ? [email] : [])],
    });
  }
  return shoppers;
}
