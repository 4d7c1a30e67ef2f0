import {
  addToCart,
  confirmed,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../../fixtures/shopping';
import { expect, PHONE, test, visit } from '../../fixtures/test';
import { signInAt } from './staff';

test.use({ viewport: PHONE });

test('a campaign runs by the clock, from its scheduling to its report', async ({
  page,
  openShop,
}) => {
  const main = page.getByRole('main');
  let shop = await openShop({ AFIYA_CLOCK: '2027-11-10T08:00:00Z' });
  async function restartAt(AFIYA_CLOCK: string) {
    await page.goto('about:blank');
    await shop.stop();
    shop = await openShop({ AFIYA_DATA: shop.dataFolder, AFIYA_CLOCK });
  }
  async function signIn() {
    await page.context().clearCookies();
    const { body } = await shop.operator('POST', '/api/operator/staff', {
      email: 'noor@example.com',
    });
    await signInAt(page, body.sign_in_url);
  }
  const [{ id }] = (await shop.api('GET', '/api/product/vitamin-d3')).body.data.variants;
  await shop.operator('PATCH', `/api/operator/variants/${id}`, { shelf_price: 300 });

  await test.step('the day before, it is scheduled', async () => {
    await signIn();
    await visit(page, `${shop.url}/admin/promotions/new`);
    await main.getByLabel('Name', { exact: true }).fill('Singles’ Day');
    await main.getByLabel('Percent off').fill('20');
    await main.getByRole('radio', { name: 'The whole shop' }).check();
    await main.getByLabel('Starts').fill('2027-11-11T00:00');
    await main.getByLabel('Ends').fill('2027-11-12T00:00');
    await main.getByRole('button', { name: 'Schedule it' }).click();
    await expect(page).not.toHaveURL(/new$/);
    await page.context().clearCookies();
  });

  await test.step('on the day, a shopper comes by an advert and buys', async () => {
    await restartAt('2027-11-11T08:00:00Z');
    await page.goto(`${shop.url}/?utm_source=Instagram&utm_medium=story&utm_campaign=11.11`);
    await addToCart(page, `${shop.url}/product/vitamin-d3`);
    await goToCheckout(page);
    await fillCheckout(page);
    await placeOrder(page);
    await confirmed(page);
  });

  await test.step('the day after, it has ended and the reports say what it did', async () => {
    await restartAt('2027-11-12T08:00:00Z');
    await signIn();

    await visit(page, `${shop.url}/admin/promotions/1`);
    await expect(main).toContainText('As it ended');
    await main.getByRole('link', { name: 'See its report' }).click();
    await expect(main).toContainText('11 Nov 2027, beside 10 Nov 2027');
    await expect(main.getByRole('list', { name: 'By promotion' })).toContainText(
      /Singles’ Day\s+AED\s240\.00.*AED\s60\.00\sgiven\saway/,
    );
    await main.getByRole('link', { name: 'Sources' }).click();
    await expect(main.getByRole('list', { name: 'By source' })).toContainText(
      'instagram / story 11.11 AED 240.00',
    );
  });
});
