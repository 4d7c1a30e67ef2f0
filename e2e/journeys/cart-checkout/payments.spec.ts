import { mailTo } from '../../fixtures/outbox';
import { cartButton, confirmed, drawer, fillCheckout, placeOrder } from '../../fixtures/shopping';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';
import { cookie, orderOf, stockA, summary, tenPercentCode, withCart } from './goods';

const PROVIDERS = [
  // The sandbox must also pay when the shop is opened under its other name.
  { name: 'Stripe', way: /card/, id: 2, host: 'localhost' },
  { name: 'Tamara', way: /Tamara/, id: 3 },
  { name: 'Tabby', way: /Tabby/, id: 4 },
];

const press = (page, name: string) => page.getByRole('button', { name, exact: true }).click();

test.afterEach(({ shop }) => shop.operator('PUT', '/api/operator/sandbox/faults', {}));

for (const { name, way, id, host = '127.0.0.1' } of PROVIDERS) {
  test(`${name}: cancel, be declined, then pay, without typing anything twice`, async ({
    page,
    shop,
  }) => {
    const url = shop.url.replace('127.0.0.1', host);
    await withCart(page, { ...shop, url }, [[await stockA(shop, { stock: 1 }), 1]]);
    await visit(page, `${url}/checkout`);
    const email = await fillCheckout(page);

    await placeOrder(page, way);
    await expect(page.getByRole('heading', { name: `${name} test payment` })).toBeVisible();
    await expect(page.getByRole('main')).toContainText('AED 120.75');
    await press(page, 'Cancel');
    await expect(
      page.getByText(name === 'Tabby' ? 'You aborted the payment' : 'You cancelled the payment'),
    ).toBeVisible();
    await expect(page.getByLabel('Email')).toHaveValue(email);
    await expect(page.getByRole('radio', { name: way })).toBeChecked();

    await placeOrder(page, way);
    await press(page, 'Decline');
    await expect(
      page.getByText(name === 'Stripe' ? /was declined/ : `${name} is unable to approve`),
    ).toBeVisible();
    // Stripe keeps the shopper on its page, to try another card.
    if (name === 'Stripe') await expectAccessible(page);
    else await press(page, 'Place order and pay');

    await press(page, 'Pay');
    const order = await orderOf(shop, await confirmed(page));
    expect(order).toMatchObject({
      status: 'placed',
      total: { amount: 120.75 },
      payment: { provider: id, status: expect.stringMatching(/^(paid|authorised)$/) },
    });
    expect(await mailTo(shop, email)).toHaveLength(1);
  });
}

test('the last A and a single-use code: Tabby, Back, then cash', async ({ page, shop }) => {
  await withCart(page, shop, [[await stockA(shop, { stock: 1 }), 1]]);
  await visit(page, `/checkout?promo_code=${await tenPercentCode(shop, { max_uses: 1 })}`);
  await expect(summary(page)).toContainText('AED 110.25');
  const email = await fillCheckout(page);
  await placeOrder(page, /Tabby/);
  await expect(page.getByRole('heading', { name: 'Tabby test payment' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('button', { name: /^Place order/ })).toBeEnabled();
  await placeOrder(page);
  await confirmed(page);
  const { body } = await shop.operator('GET', '/api/operator/orders');
  const theirs = body.data.filter((order: any) => order.customer.email === email);
  expect(theirs.map((order: any) => [order.status, order.total.amount])).toEqual([
    ['placed', 110.25],
    ['cancelled', 110.25],
  ]);
  await expect.poll(() => cookie(page, 'cart_uuid')).toBeUndefined();
  expect(await cookie(page, 'promo_code')).toBeUndefined();
});

test('a shopper who is back before the news waits on the confirmation', async ({ page, shop }) => {
  await withCart(page, shop, [[await stockA(shop), 1]]);
  await visit(page, '/checkout');
  await fillCheckout(page);
  await placeOrder(page, /Tabby/);
  await expect(page.getByRole('heading', { name: 'Tabby test payment' })).toBeVisible();
  await shop.operator('PUT', '/api/operator/sandbox/faults', {
    calls: 'fail',
    webhooks: 'reorder',
  });
  await press(page, 'Pay');
  await expect(page.getByRole('heading', { name: 'Confirming your payment' })).toBeVisible();
  await shop.operator('PUT', '/api/operator/sandbox/faults', {});
  await confirmed(page);
});

test('each lender is named beside a price and in the cart', async ({ page, shop }) => {
  const good = await stockA(shop);
  await withCart(page, shop, [[good, 2]]);
  await visit(page, good.url);
  await page.getByText('payments of AED 26.25 with Tabby').click();
  await expect(page.getByText('Choose Tabby at checkout')).toBeVisible();
  await expectAccessible(page);
  await cartButton(page).click();
  await expect(drawer(page).getByText('payments of AED 52.50 with Tamara')).toBeVisible();
});
