import type { Page } from '@playwright/test';
import { mailTo } from '../../fixtures/outbox';
import {
  DESKTOP,
  expect,
  expectAccessible,
  hydrated,
  PHONE,
  test,
  visit,
} from '../../fixtures/test';
import {
  button,
  field,
  fillRegistration,
  fromMenu,
  heading,
  newCustomer,
  newEmail,
  order,
  signIn,
} from '../../fixtures/customers';
import { stockA, stockB } from './goods';

const main = (page: Page) => page.getByRole('main');
const link = (page: Page, name: string | RegExp) =>
  main(page).getByRole('link', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name });
const nextDates = (page: Page) => main(page).locator('dt:text-is("Next orders") ~ dd');

async function fillAddress(page: Page, building: string) {
  await page.getByLabel('Emirate').selectOption('Dubai');
  await page.getByLabel('Area').fill('Al Barsha');
  await field(page, 'Address').fill('12 Example Street');
  await page.getByLabel('Building').fill(building);
}

/** Opens an action's dialog, does what it asks, and confirms. */
async function act(
  page: Page,
  name: string,
  confirm: string,
  fill = async (): Promise<unknown> => undefined,
) {
  await button(page, name).click();
  await fill();
  await button(page, confirm).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a guest registers, subscribes by card, and changes the card', async ({ page, shop }) => {
  await page.setViewportSize(PHONE);
  await visit(page, (await stockA(shop)).url);
  const offer = main(page).locator('summary', { hasText: 'Subscribe and save 10%' });
  await expect(offer).toContainText('AED 94.50');
  await offer.click();
  await page.getByLabel('How often').selectOption('Every 2 months');
  await expectAccessible(page);
  await button(page, 'Increase quantity').click();
  await expect(link(page, 'Subscribe')).toHaveAttribute('href', /x2&every=2$/);
  await button(page, 'Decrease quantity').click();
  await link(page, 'Subscribe').click();

  await expect(region(page, 'Your subscription')).toContainText('AED 110.25');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'I am new here' }).check();
  await expect(link(page, 'Create an account')).toBeHidden();
  await fillRegistration(page, newEmail());
  await button(page, 'Create account').click();
  await expect(heading(page, 'Subscribe')).toBeFocused();
  await expect(heading(page, 'Subscribe')).toBeInViewport();
  await fillAddress(page, 'Palm Court 4');
  await page.getByRole('radio', { name: /card/ }).check();
  await expect(main(page)).toContainText('you allow us to charge it for each order');
  await expectAccessible(page);

  await button(page, 'Subscribe and pay').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('You cancelled the payment')).toBeVisible();
  await expect(page.getByLabel('Building')).toHaveValue('Palm Court 4');
  await expect(page.getByLabel('How often')).toHaveValue('2');
  await button(page, 'Subscribe and pay').click();
  await button(page, 'Pay').click();

  await expect(heading(page, 'You are subscribed')).toBeVisible();
  await hydrated(page);
  await expect(main(page)).toContainText('AED 110.25, paid');
  await expect(nextDates(page)).toHaveText(['Every 2 months', /\d{4}$/, /\d{4}$/, /\d{4}$/]);
  await expectAccessible(page);
  await link(page, 'Manage subscription').click();
  await act(page, 'Order now', 'Place order');
  await expect(region(page, 'Past orders').getByText(/Placed/)).toHaveCount(2);
  await expect(main(page)).toContainText('Visa ending in 4242');

  await act(page, 'Change payment', 'Continue to Stripe');
  await button(page, 'Pay').click();
  await expect(main(page)).toContainText('Your new card is saved');
  await expect(main(page)).toContainText('Visa ending in 4242');
});

test('a customer subscribes in cash from a past order and finds it in the account', async ({
  page,
  shop,
}) => {
  const [a, b] = [await stockA(shop), await stockB(shop)];
  const customer = await newCustomer(shop, page);
  await page.setViewportSize(DESKTOP);
  await visit(page, '/subscription/manage');
  await expect(heading(page, 'No subscriptions yet')).toBeVisible();
  const reference = await order(shop, [a.url.replace('/product/', '')], customer);

  await visit(page, `/account/order/${reference}`);
  await link(page, 'Subscribe and save 10%').click();
  await page.getByLabel('How often').selectOption('Every 3 months');
  await expect(page).toHaveURL(/every=3/);
  await fillAddress(page, 'Palm Court 4');
  await page.getByRole('radio', { name: /Cash/ }).check();
  await button(page, 'Subscribe').click();
  await expect(heading(page, 'You are subscribed')).toBeVisible();

  await fromMenu(page, 'Subscriptions');
  await expect(page.getByRole('article')).toContainText('Every 3 months · AED 110.25');
  await expectAccessible(page);
  await link(page, /^Manage/).click();
  await expect(nextDates(page)).toHaveCount(3);
  await expectAccessible(page);

  await act(page, 'Change items', 'Save', async () => {
    await page.getByLabel('Add a product').fill(b.name);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: `Add ${b.name}` })
      .first()
      .click();
    await expectAccessible(page);
    await button(page, `Remove ${a.name}`).click();
  });
  await expect(region(page, 'Your next order')).toContainText(b.name);
  await expect(region(page, 'Your next order')).toContainText('AED 53.55');
});

test('a customer signs in within the flow, and later pays for a renewal that lost a line', async ({
  page,
  openShop,
}) => {
  const shop = await openShop({ AFIYA_CLOCK: '2027-03-01T06:00:00Z' });
  const [a, b] = [await stockA(shop), await stockB(shop)];
  const { email } = await newCustomer(shop);
  await visit(page, `${shop.url}/subscription/checkout?items=${a.id}x1-${b.id}x1&every=1`);
  await signIn(page, email);
  await page.getByRole('radio', { name: /Pickup/ }).check();
  await page.getByRole('radio', { name: /card/ }).check();
  await button(page, 'Subscribe and pay').click();
  await button(page, 'Pay').click();
  await expect(main(page)).toContainText('AED 132.30, paid');
  await shop.operator('PATCH', `/api/operator/variants/${b.id}`, { stock: 0 });
  // Stripe takes no charge under AED 2.00, which fails the renewal that the next start makes.
  await shop.operator('PATCH', `/api/operator/variants/${a.id}`, { shelf_price: 1 });
  await shop.stop();

  const later = await openShop({
    AFIYA_DATA: shop.dataFolder,
    AFIYA_CLOCK: '2027-04-01T06:00:00Z',
  });
  const failure = async () =>
    (await mailTo(later, email)).find(({ subject }: any) => /did not go through/.test(subject));
  await expect.poll(failure).toBeTruthy();
  // That price now holds for this order, so it is the other line that makes it payable.
  await later.operator('PATCH', `/api/operator/variants/${a.id}`, { stock: 0 });
  await later.operator('PATCH', `/api/operator/variants/${b.id}`, { stock: 20 });

  await visit(page, (await failure()).text.match(/http\S+manage\/\d+/)[0]);
  await expect(main(page)).toContainText('We could not charge your card');
  await expect(region(page, 'Your next order')).toContainText(/out of stock/);
  await expectAccessible(page);
  await button(page, 'Pay now').click();
  await button(page, 'Pay').click();
  await expect(main(page)).toContainText('Your order is paid');
  await expect(main(page)).toContainText('Next order on 1 May 2027');
  await expect(region(page, 'Past orders').getByRole('listitem')).toHaveText([/37\.80/, /132\.30/]);
});
