import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../fixtures/composition-test';
import { newCustomer, variantOf } from '../fixtures/customers';
import { editedBuild, pageData, publish, replacing } from '../fixtures/releases';

const SHOPPERS = 200;
const PRODUCT = '/product/zinc-picolinate';
const LIST = '/search?q=picolinate';

test('prices, stock, settings and releases change under 200 shoppers, who see no stale or foreign byte', async ({
  openShop,
  scratch,
}) => {
  test.slow();
  const shop = await openShop();
  const [watched, inCarts] = [
    await variantOf(shop, PRODUCT.slice(9)),
    await variantOf(shop, 'vitamin-d3'),
  ];
  const patch = (change: object) =>
    shop.operator('PATCH', `/api/operator/variants/${watched}`, change);
  const edited = editedBuild('catalog', scratch, replacing('VAT included', 'VAT is in it'));
  const release = await publish(shop, edited);

  // Few sizes of cart and one initial, so that they share renderings.
  const shoppers = [];
  for (let number = 0; number < SHOPPERS; number += 1) {
    const name = number % 10 === 0 ? `Shopper${number}x` : undefined;
    const token = name && (await newCustomer(shop, undefined, { first_name: name })).token;
    const line = { product_variant_id: inCarts, quantity: 1 + (number % 3) };
    const cart = (await shop.api('POST', '/api/cart/add', line, token)).body.cart_uuid;
    const cookie = `cart_uuid=${cart}${token ? `; afiya_token=${token}` : ''}`;
    shoppers.push({ name, cart, cookie, items: line.quantity });
  }
  const guest = { cookie: '', items: 0 };
  const everyCart = new RegExp(shoppers.map(({ cart }) => cart).join('|'), 'g');

  // Each only ever rises. `done` is what the shop has confirmed, and `begun` what it may show already.
  const done = { price: 700, sold: 0, name: 0, release: 0 };
  const begun = { ...done };
  const CHANGES = {
    price: (price) => patch({ shelf_price: price }),
    sold: (sold) => patch({ stock: 5 - sold }),
    name: (name) => shop.operator('PUT', '/api/operator/settings', { shop_name: `Shop${name}x` }),
    release: (turn) =>
      turn === 1
        ? shop.afiya('release', 'promote', 'catalog', release)
        : shop.afiya('release', 'rollback', 'catalog'),
  };
  for (const kind of ['price', 'sold', 'name']) await CHANGES[kind](done[kind]);

  const nonces = new Set<string>();
  let pages = 0;
  async function open(shopper, path: string) {
    const atLeast = { ...done };
    const answer = await fetch(shop.url + path, {
      headers: { cookie: shopper.cookie, 'accept-encoding': ['br', 'gzip', 'identity'][pages % 3] },
    });
    const html = await answer.text();
    const markup = html.slice(0, html.indexOf('id="page-data"'));
    const isEdited = pageData(html).snapshot.some((each) => each.release === release);
    const seen = {
      price: /AED\s(7\d\d)/.exec(markup)?.[1],
      name: /<title>.*?Shop(\d+)x/.exec(markup)?.[1],
      ...(path === PRODUCT && { sold: 5 - Number(/Only (\d) left/.exec(markup)?.[1]) }),
      release: isEdited ? 1 : atLeast.release === 0 ? 0 : 2,
    };
    for (const [kind, value] of Object.entries(seen))
      if (!(Number(value) >= atLeast[kind] && Number(value) <= begun[kind]))
        throw new Error(`${path} shows ${kind} ${value}, not ${atLeast[kind]} to ${begun[kind]}`);
    expect({
      isMixed: path === PRODUCT && markup.includes('VAT is in it') !== isEdited,
      names: [...new Set(html.match(/Shopper\d+x/g))].join(),
      carts: [...new Set(html.match(everyCart))].join(),
      items: Number(/aria-label="Cart, (\d+) item/.exec(markup)?.[1]),
    }).toEqual({
      isMixed: false,
      names: shopper.name ?? '',
      carts: shopper.cart ?? '',
      items: shopper.items,
    });
    nonces.add(/'nonce-(.*?)'/.exec(answer.headers.get('content-security-policy')!)![1]);
    pages += 1;
  }

  let [turn, isOver] = [0, false];
  async function browse() {
    while (!isOver || turn < 2 * SHOPPERS) {
      const mine = (turn += 1);
      await open(mine % 2 ? guest : shoppers[(mine / 2) % SHOPPERS], mine % 3 ? PRODUCT : LIST);
      await sleep(20);
    }
  }
  async function change() {
    const round = ['price', 'sold', 'name', 'price', 'sold', 'release'];
    for (const kind of [...round, ...round]) {
      await CHANGES[kind]((begun[kind] += 1));
      done[kind] = begun[kind];
      await Promise.all([open(guest, PRODUCT), open(shoppers[0], PRODUCT), sleep(200)]);
    }
  }
  await Promise.all([
    change().finally(() => (isOver = true)),
    ...Array.from({ length: 6 }, browse),
  ]);
  expect(nonces.size).toBe(pages);
});
