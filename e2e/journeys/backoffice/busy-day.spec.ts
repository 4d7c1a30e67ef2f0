import type { Page } from '@playwright/test';
import {
  DESKTOP,
  expect,
  expectAccessible,
  hydrated,
  PHONE,
  test,
  visit,
  type Shop,
} from '../../fixtures/test';
import { confirm, signInAt } from './staff';

const ADDRESS = {
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court',
};

async function placeOrders(shop: Shop, count: number): Promise<string[]> {
  const [{ id }] = (await shop.api('GET', '/api/product/vitamin-d3')).body.data.variants;
  await shop.operator('PATCH', `/api/operator/variants/${id}`, { stock: 100 });
  const references: string[] = [];
  for (let n = 0; n < count; n++) {
    const cart = (await shop.api('POST', '/api/cart/add', { product_variant_id: id, quantity: 1 }))
      .body;
    const { body } = await shop.api('POST', '/api/checkout', {
      cart_uuid: cart.cart_uuid,
      customer: {
        first_name: 'Buyer',
        last_name: `${n}`,
        email: `buyer${n}@example.com`,
        phone_number: `050${1_000_000 + n}`,
      },
      address: ADDRESS,
      delivery_method: 'standard',
      payment_provider: 1,
      expected_total: cart.delivery.standard.total.amount,
    });
    references.push(body.data.reference_number);
  }
  return references;
}

async function signInAs(page: Page, shop: Shop, role: string) {
  const { body } = await shop.operator('POST', '/api/operator/staff', {
    email: `${role}@example.com`,
    role,
  });
  await signInAt(page, body.sign_in_url);
}

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

test("a day's orders: a packer sends forty at a desk, and a manager sees to the rest on a phone", async ({
  page,
  openShop,
  newShopper,
}) => {
  test.slow();
  const shop = await openShop();
  const [first, second, third] = await placeOrders(shop, 40);
  await shop.operator('POST', '/api/operator/couriers', {
    name: 'Dune Post',
    link_pattern: 'https://example.com/{tracking}',
  });
  const phone = await newShopper({ viewport: PHONE });
  await signInAs(phone, shop, 'manager');
  const open = (path: string) => visit(phone, `${shop.url}/admin/orders/${path}`);

  await test.step('a correction', async () => {
    await open(first);
    await button(phone, 'Edit items').click();
    await phone.getByLabel('Add an item').fill('zinc');
    await button(phone, /^Add .*Zinc/)
      .first()
      .click();
    await expect(phone.getByRole('dialog').getByText('New total')).toBeVisible();
    await expect(phone.locator('[aria-busy=true]')).toHaveCount(0);
    await expectAccessible(phone);
    await confirm(phone, 'Save the order');
    await expect(phone.getByRole('region', { name: 'History' })).toContainText(
      /Corrected.*0 → 1.*manager@example\.com/s,
    );
  });

  await test.step('forty orders leave, with their papers, in ten actions', async () => {
    await page.setViewportSize(DESKTOP);
    await signInAs(page, shop, 'packer');
    await visit(page, `${shop.url}/admin/orders?view=to_send`);
    await button(page, 'Select all 40').click();
    await button(page, 'Papers').click();
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Pick list and slips' }).click();
    const papers = await opening;
    await expect(papers.getByRole('img', { name: /^Barcode of AF-/ })).toHaveCount(40);
    await expect(papers.getByText('41 units for 40 orders')).toBeVisible();
    await papers.evaluate(() => (window.print = () => void (document.title = 'Printed')));
    await button(papers, 'Print').click();
    await expect(papers).toHaveTitle('Printed');
    await papers.close();
    await button(page, 'Pack').click();
    await confirm(page, 'Pack');
    await button(page, 'Dispatch').click();
    await page.getByLabel('Courier').fill('Dune Post');
    await confirm(page, 'Dispatch');
    await expect(page.getByText('40 orders dispatched')).toBeVisible();

    await page.getByRole('heading', { level: 1 }).click();
    await page.keyboard.type(`${second}\n`);
    await expect(page.getByRole('heading', { name: second })).toBeVisible();
    await expect(button(page, /Cancel order|Refund|Mark delivered/)).toHaveCount(0);
  });

  await test.step("the courier's sheet, and its cash", async () => {
    await open('couriers');
    const sheet = `Order,AWB,Status\n${first},D1,Delivered\n${second},D2,Delivered\n${third},D3,Refused\n`;
    await phone
      .getByLabel('Choose the sheet')
      .setInputFiles({ name: 'day.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
    await button(phone, 'Import').click();
    await expect(phone.getByText('3 orders changed')).toBeVisible();
    await open('cash');
    await button(phone, 'Record cash from Dune Post').click();
    const owed = (await shop.operator('GET', '/api/operator/cash/owed')).body.data[0].total.amount;
    await phone.getByLabel('You received').fill(`${owed}`);
    await confirm(phone, 'Record');
    await expect(phone.getByRole('region', { name: 'Owed by couriers' })).toContainText('Nothing');
  });

  await test.step('a parcel comes back, and its buyer orders again by phone', async () => {
    await open(third);
    await button(phone, 'It came back').click();
    await confirm(phone, 'It came back');
    await open('new');
    await phone.getByLabel('Find a customer').fill('050 100 0002');
    await button(phone, 'Choose Buyer 2').click();
    await phone.getByLabel('Add an item').fill('zinc');
    await button(phone, /^Add .*Zinc/)
      .first()
      .click();
    await phone.getByLabel('They pay').selectOption('link');
    await button(phone, 'Place and get the link').click();
    await expect(phone.getByText('This customer did not take 1 other parcel')).toBeVisible();

    const buyer = await newShopper({ viewport: PHONE });
    await buyer.goto(await phone.getByLabel('Payment link').inputValue());
    await buyer.getByRole('button', { name: /^Pay/ }).click();
    await hydrated(buyer);
    await expect(buyer.getByRole('heading', { level: 1 })).toContainText('Thank you');
  });

  await test.step('a return', async () => {
    const { data: mail } = (await shop.operator('GET', '/api/operator/mail?to=buyer1@example.com'))
      .body;
    const token = /token=([\w-]+)/.exec(mail.at(-1).text)![1];
    await shop.api('POST', `/api/orders/${second}/returns`, {
      token,
      lines: [{ line_id: 1, quantity: 1 }],
      reason: 'I ordered the wrong strength',
    });
    await open(second);
    for (const [step, last] of [
      ['Approve', 'Approve'],
      ['Receive', 'Receive'],
      ['Refund', /^Refund AED/],
    ] as const) {
      await button(phone, `${step} return 1`).click();
      await phone.getByRole('dialog').getByRole('button', { name: last }).click();
      await expect(phone.getByRole('dialog')).toBeHidden();
    }
    await expect(phone.getByRole('region', { name: 'History' })).toContainText('Paid back in cash');
    await expectAccessible(phone);
  });
});
