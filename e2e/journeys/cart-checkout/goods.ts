import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expect, type Shop } from '../../fixtures/test';

export interface Good {
  id: number;
  name: string;
  url: string;
}

/** Reprices one of the demo's plain products. They come from the far end of the list, which other journeys leave alone. */
async function reprice(shop: Shop, index: number, changes: object): Promise<Good> {
  const { body } = await shop.api('GET', '/api/product/products?sort=newest&per_page=50&page=3');
  const plain = body.data.filter(
    ({ variants: [first, second] }: any) =>
      !second && !first.discounted_price && !first.value.includes('/'),
  );
  const { name, slug, variants } = plain.toSorted((a: any, b: any) => a.id - b.id)[index];
  const { status } = await shop.operator('PATCH', `/api/operator/variants/${variants[0].id}`, {
    stock: 20,
    buy_one_get_one: false,
    ...changes,
  });
  expect(status).toBe(200);
  return { id: variants[0].id, name, url: `/product/${slug}` };
}

export const stockA = (shop: Shop, changes = {}) =>
  reprice(shop, 0, { shelf_price: 105, ...changes });
export const stockB = (shop: Shop, changes = {}) =>
  reprice(shop, 1, { shelf_price: 42, ...changes });

export async function tenPercentCode(shop: Shop, terms = {}) {
  const code = `TEN${randomUUID().slice(0, 6).toUpperCase()}`;
  await shop.operator('POST', '/api/operator/coupons', { code, percent_off: 10, ...terms });
  return code;
}

/** Gives the browser a cart without going through the pages. */
export async function withCart(page: Page, shop: Shop, lines: [Good, number][]) {
  let uuid = '';
  for (const [{ id }, quantity] of lines) {
    uuid = (await shop.api('POST', '/api/cart/add', { uuid, product_variant_id: id, quantity }))
      .body.cart_uuid;
  }
  await page.context().addCookies([{ name: 'cart_uuid', value: uuid, url: shop.url }]);
  return uuid;
}

export async function cookie(page: Page, name: string) {
  return (await page.context().cookies()).find((each) => each.name === name);
}

export const summary = (page: Page) => page.getByRole('region', { name: 'Order summary' });

export async function orderOf(shop: Shop, reference: string) {
  return (await shop.operator('GET', `/api/operator/orders/${reference}`)).body.data;
}
