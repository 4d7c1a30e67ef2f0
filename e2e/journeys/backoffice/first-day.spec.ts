import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../fixtures/shop';
import {
  addToCart,
  confirmed,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../../fixtures/shopping';
import { expect, expectAccessible, test } from '../../fixtures/test';
import { confirm, goTo, signInAt } from './staff';

const CATALOGUE = `Handle,Title,Vendor,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price
saffron-tea,Saffron Tea,Noor,true,Title,Default Title,TEA-1,shopify,12,50.00
date-syrup,Date Syrup,Noor,true,Title,Default Title,SYR-1,shopify,3,21.00
`;

test("a merchant's first day, on a phone: import, edit a price, make a code, take an order, ship it, refund a line", async ({
  openShop,
  page,
  newShopper,
}) => {
  const shop = await openShop();
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const press = (name: string | RegExp) => main.getByRole('button', { name }).click();
  await signInAt(page, /http\S+\/login\S+/.exec(shop.notes.join('\n'))![0]);

  await test.step('import, after a preview', async () => {
    await goTo(page, 'Products');
    await main.getByRole('link', { name: 'Import' }).click();
    const file = { name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(CATALOGUE) };
    await page.getByLabel('Choose a file').setInputFiles(file);
    await expect(main).toContainText('Nothing has changed yet');
    expect((await shop.api('GET', '/api/product/saffron-tea')).status).toBe(404);
    await expectAccessible(page);
    await press('Import 2 products');
    await main.getByRole('link', { name: 'See the products' }).click();
  });

  await test.step('edit a price, and add a picture', async () => {
    await page.getByRole('searchbox', { name: 'Name, brand or SKU' }).fill('tea-1');
    await expect(page).toHaveURL(/q=tea-1/);
    await main.getByRole('link', { name: 'Saffron Tea' }).click();
    await page.getByLabel('Price (AED)').fill('42');
    const asked = page.waitForEvent('dialog').then((question) => question.dismiss());
    await page.evaluate(() => history.back());
    await asked;
    await expect(page).toHaveURL(/products\/\d+$/);
    await expect(page.getByLabel('Price (AED)')).toHaveValue('42');
    await page.getByRole('textbox', { name: 'Description', exact: true }).fill('Picked by hand');
    await page.getByLabel('Add pictures').setInputFiles(join(ROOT, 'docs/screenshot.webp'));
    await page.getByLabel('What picture 1 shows').fill('The tin');
    await press('Save');
    await expect(page.getByText('Saved, and showing in the shop')).toBeVisible();
  });

  await test.step('make a code', async () => {
    await goTo(page, 'Coupons');
    await press('New code');
    await dialog.getByLabel('Code').fill('opening10');
    await dialog.getByLabel('Percent off').fill('10');
    await expectAccessible(page);
    await confirm(page, 'Create code');
  });

  const reference = await test.step('take an order', async () => {
    const shopper = await newShopper();
    await addToCart(shopper, `${shop.url}/product/date-syrup`);
    await addToCart(shopper, `${shop.url}/product/saffron-tea?promo_code=OPENING10`);
    await expect(shopper.getByRole('main')).toContainText('Picked by hand');
    await expect(shopper.locator('main img[alt="The tin"]').first()).toBeAttached();
    await goToCheckout(shopper);
    await fillCheckout(shopper);
    await placeOrder(shopper);
    return confirmed(shopper);
  });

  await test.step('ship it', async () => {
    await goTo(page, 'Today');
    await press(`Mark packed: ${reference}`);
    await expect(main.getByRole('button', { name: /^Dispatch/ })).toBeVisible();
    await main.getByRole('link', { name: 'Test Shopper' }).click();
    await main.getByRole('link', { name: 'Packing slip' }).click();
    // 42.00 and 21.00, less a tenth, and 15.75 for delivery.
    await expect(page.getByRole('article')).toContainText('Cash to collect AED 72.45');
    for (const format of ['A4', 'A6'])
      expect(
        (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g),
      ).toHaveLength(1);
    await main.getByRole('link', { name: 'Back to the order' }).click();
    for (const step of ['Dispatch', 'Mark delivered']) {
      await press(`${step}: ${reference}`);
      await confirm(page, step);
    }
    await expect(main).toContainText('Paid by cash');
  });

  await test.step('refund a line', async () => {
    await press('Refund');
    await dialog.getByLabel('Units of Date Syrup').selectOption('1');
    await dialog.getByLabel('Put these units back in stock').check();
    await dialog.getByLabel('Reason').fill('Ordered by mistake');
    await expectAccessible(page);
    await confirm(page, 'Refund AED 18.90');
    await expect(main.getByRole('link', { name: 'Credit note CN-000001' })).toBeVisible();
    expect((await shop.api('GET', '/api/product/date-syrup')).body.data.variants[0].stock).toBe(3);
  });

  await test.step('the books and the log have it all', async () => {
    await goTo(page, 'Reports');
    await main.getByRole('link', { name: 'Sales and VAT' }).click();
    await expect(main.getByRole('heading', { name: 'Sales and VAT' })).toBeVisible();
    await expect(main).toContainText('Sales, with VAT AED 53.55');
    const download = page.waitForEvent('download');
    await main.getByRole('link', { name: 'Download CSV' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
      /,72\.45,69\.00,0\.00\r\n.*,-18\.90,-18\.00,0\.00\r\n$/,
    );
    await goTo(page, 'Activity');
    await expect(main).toContainText('Edited Saffron Tea: price AED 50.00 → AED 42.00');
    await expect(main).toContainText(`Refunded AED 18.90 of order ${reference}`);
  });
});
