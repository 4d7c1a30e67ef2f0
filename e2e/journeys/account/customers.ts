import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { openMailbox, type Mailbox } from '../../fixtures/mailbox';
import { test as base, expect, shopKeeper, type Shop } from '../../fixtures/test';

/** The shared shop, sending its e-mail to a real SMTP server. */
export const test = base.extend<object, { mailbox: Mailbox }>({
  mailbox: [
    async ({}, use) => {
      const mailbox = await openMailbox();
      await use(mailbox);
      await mailbox.close();
    },
    { scope: 'worker' },
  ],
  shop: [
    async ({ mailbox }, use) => {
      const keeper = shopKeeper();
      await use(await keeper.open({ SMTP_URL: mailbox.url }));
      await keeper.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

export const PASSWORD = 'correct horse battery';
export const ADDRESS = {
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court 4',
};

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`;
const person = (email: string) => ({
  first_name: 'Test',
  last_name: 'Customer',
  email,
  phone_number: '0501234567',
});

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
/** A toast may also be repeated for screen readers. */
export const expectSaid = (page: Page, text: string) =>
  expect(page.getByText(text).first()).toBeVisible();

/** An account, without the form. Given a page, that browser is signed in to it. */
export async function newCustomer(shop: Shop, page?: Page, changes = {}) {
  const data = {
    ...person(newEmail()),
    password: PASSWORD,
    confirm_password: PASSWORD,
    ...changes,
  };
  const { body } = await shop.api('POST', '/api/authentication/register', data);
  await page?.request.post(`${shop.url}/session/login`, { data, headers: { origin: shop.url } });
  return { email: data.email, token: body.data.token as string };
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}

export async function fillRegistration(page: Page, email: string) {
  await field(page, 'First name').fill('Test');
  await field(page, 'Last name').fill('Customer');
  await field(page, 'Phone number').fill('050 123 4567');
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);
}

export async function addAddress(page: Page, building: string) {
  await button(page, 'Add an address').click();
  await field(page, 'Emirate').selectOption('Dubai');
  await field(page, 'Area').fill(ADDRESS.area);
  await field(page, 'Address').fill(ADDRESS.street);
  await field(page, 'Building').fill(building);
  await button(page, 'Save address').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Follows a link of the header's menu, or presses its button. */
export async function fromMenu(page: Page, name: string) {
  await button(page, 'Account menu').click();
  await page
    .getByRole('dialog')
    .getByRole(name === 'Sign out' ? 'button' : 'link', { name })
    .click();
}

export async function variantOf(shop: Shop, slug: string): Promise<number> {
  return (await shop.api('GET', `/api/product/${slug}`)).body.data.variants[0].id;
}

/** Orders one of each product, for cash, and returns the reference. */
export async function order(
  shop: Shop,
  slugs: string[],
  { email, token }: { email: string; token?: string },
): Promise<string> {
  let cart;
  for (const slug of slugs) {
    const line = {
      uuid: cart?.cart_uuid,
      product_variant_id: await variantOf(shop, slug),
      quantity: 1,
    };
    cart = (await shop.api('POST', '/api/cart/add', line)).body;
  }
  const checkout = {
    cart_uuid: cart.cart_uuid,
    customer: person(email),
    delivery_method: 'standard',
    address: ADDRESS,
    payment_provider: 1,
    expected_total: cart.delivery.standard.total.amount,
  };
  return (await shop.api('POST', '/api/checkout', checkout, token)).body.data.reference_number;
}

export async function advance(
  shop: Shop,
  reference: string,
  statuses = ['packed', 'dispatched', 'delivered'],
) {
  for (const status of statuses)
    await shop.operator('POST', `/api/operator/orders/${reference}/status`, { status });
}
