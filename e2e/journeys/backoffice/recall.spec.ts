import { mailedLink } from '../../fixtures/outbox';
import { buyWithCash } from '../../fixtures/shopping';
import { expect, expectAccessible, PHONE, test, visit } from '../../fixtures/test';
import { confirm, goTo, signInAt } from './staff';

test.use({ viewport: PHONE });

test('a batch goes from receiving, through a markdown and two orders, to a settled recall', async ({
  page,
  openShop,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 422/);
  const shop = await openShop({ AFIYA_CLOCK: '2027-03-01T06:00:00Z' });
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const product = `${shop.url}/product/vitamin-d3`;
  const [variant] = (await shop.api('GET', '/api/product/vitamin-d3')).body.data.variants;
  async function signIn() {
    const { body } = await shop.operator('POST', '/api/operator/staff', {
      email: 'noor@example.com',
    });
    await signInAt(page, body.sign_in_url);
  }

  await test.step('the merchant receives it, and Today leads to a markdown', async () => {
    await signIn();
    await goTo(page, 'Batches');
    await main.getByRole('button', { name: 'Receive a batch' }).click();
    await dialog.getByLabel('Product').fill(variant.sku);
    await dialog.getByRole('button', { name: `(${variant.value})` }).click();
    await dialog.getByLabel('Batch code').fill('D3-0427');
    await dialog.getByLabel('Best before').fill('01/2027');
    await dialog.getByLabel('Units').fill('12');
    await dialog.getByRole('button', { name: 'Receive', exact: true }).click();
    await expect(dialog).toContainText('31 Jan 2027 is in the past');
    await dialog.getByLabel('Best before').fill('04/2027');
    await confirm(page, 'Receive');
    await expect(main.getByRole('list', { name: 'batches' })).toContainText(
      'Best before 30 Apr 2027',
    );
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Today' }).click();
    const expiring = main.getByRole('region', { name: 'Will expire unsold' });
    await expect(expiring).toContainText('12 of 12');
    await expiring.getByRole('button', { name: 'Mark down' }).click();
    await dialog.getByLabel('Off the regular price').fill('50');
    await confirm(page, 'Mark down');
    await page.context().clearCookies();
  });

  const [sent, unsent] = await test.step('shoppers see its date, and buy it', async () => {
    await visit(page, product);
    await expect(main).toContainText('Best before 30 April 2027');
    await expect(main).toContainText('12 left at this price');
    const orders = [await buyWithCash(page, product), await buyWithCash(page, product)];
    await expect(main.getByRole('region', { name: 'Order summary' })).toContainText(
      'Best before 30 April 2027',
    );
    return orders;
  });

  await test.step('one order is sent with it, and the recall holds the other', async () => {
    await signIn();
    await visit(page, `${shop.url}/admin/orders/${sent.reference}/slip`);
    await expect(main).toContainText(/1 × .D3-0427., best before 30\sApr\s2027/);
    for (const status of ['packed', 'dispatched', 'delivered'])
      await shop.operator('POST', `/api/operator/orders/${sent.reference}/status`, { status });
    await visit(page, `${shop.url}/admin/batches/1`);
    await main.getByRole('button', { name: 'Recall', exact: true }).click();
    await confirm(page, 'Recall the batch');
    await expect(main).toContainText('1 order left the shop with it, and nobody has been told yet');
    await expectAccessible(page);

    await main.getByRole('link', { name: unsent.reference }).click();
    await expect(main).toContainText('This order is held');
    await main.getByRole('button', { name: 'Change batches' }).click();
    await expect(dialog.getByRole('textbox', { name: 'Units of undated stock' })).toHaveValue('1');
    await confirm(page, 'Save');
    await expect(main.getByRole('button', { name: 'Mark packed' })).toBeVisible();
  });

  await test.step('its shopper is told after a preview, and is refunded', async () => {
    await page.goBack();
    await main.getByRole('button', { name: 'Tell the shoppers' }).click();
    await dialog.getByLabel('What is wrong').fill('Some seals are broken.');
    await expect(dialog.locator('[aria-busy=false]')).toContainText('Some seals are broken.');
    await expectAccessible(page);
    await confirm(page, 'E-mail 1 order');
    await visit(page, await mailedLink(shop, sent.email, /^Recall: please stop using Vitamin D3/));
    await expect(main.getByRole('alert')).toContainText('We are recalling batch D3-0427');
    await expect(main.getByRole('button', { name: 'Return items' })).toBeVisible();

    await visit(page, `${shop.url}/admin/batches/1`);
    await main.getByRole('button', { name: `Refund: ${sent.reference}` }).click();
    await dialog.getByRole('button', { name: /^Refund AED/ }).click();
    await expect(main).toContainText('1 of 1 sent order e-mailed, and 1 settled');
  });
});
