import { addToCart, buyWithCash, cartButton } from '../../fixtures/shopping';
import { expect, hydrated, visit } from '../../fixtures/test';
import {
  button,
  field,
  fillRegistration,
  fromMenu,
  heading,
  newCustomer,
  newEmail,
  PASSWORD,
  test,
} from './customers';

test('a phone with no tab open keeps nothing after the password changes elsewhere', async ({
  page,
  context,
  shop,
}) => {
  const { email, token } = await newCustomer(shop, page);
  const { reference } = await buyWithCash(page, '/product/vitamin-d3', email);
  await addToCart(page, '/product/ashwagandha');
  await page.goto('about:blank');
  const password = 'another password';
  await shop.api(
    'POST',
    '/api/authentication/change-password',
    { current_password: PASSWORD, password, confirm_password: password },
    token,
  );

  await visit(page, `/checkout/order-confirmation?reference=${reference}`);
  await expect(page).toHaveURL('/shop');
  await expect(cartButton(page)).toHaveAccessibleName(/0 items|empty/);
  expect(await context.cookies()).toEqual([]);
  expect(
    await page.evaluate(() =>
      [...Object.keys(localStorage), ...Object.keys(sessionStorage)].filter(
        (key) => !key.startsWith('react-router'),
      ),
    ),
  ).toEqual([]);
});

test('registering survives a lost answer, and Back is no trap after it or after signing out', async ({
  page,
  consoleErrors,
}) => {
  consoleErrors.allow(/ERR_FAILED/);
  await visit(page, '/about');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Create an account' }).click();
  await fillRegistration(page, newEmail());
  await page.route(
    '**/session/register',
    async (route) => {
      const request = route.request();
      await fetch(request.url(), {
        method: 'POST',
        headers: request.headers(),
        body: request.postData(),
      });
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Create account').click();
  await expect(page.getByText('Registration failed')).toBeVisible();
  await button(page, 'Create account').click();
  await expect(page).toHaveURL('/account/profile');
  await page.goBack();
  await expect(page).toHaveURL('/about');

  for (const name of ['Profile', 'Orders']) await fromMenu(page, name);
  await expect(heading(page, 'No orders yet')).toBeVisible();
  await fromMenu(page, 'Sign out');
  await expect(page).toHaveURL('/');
  await page.goBack();
  await expect(page).toHaveURL('/about');
});

test('what was typed before the scripts arrived is kept', async ({ page, shop }) => {
  await newCustomer(shop, page);
  for (const [path, typed, [select, choice]] of [
    [
      '/account/profile',
      { 'First name': 'Early', 'Phone number': '55 765 4321' },
      ['Preferred language', 'ar'],
    ],
    ['/contact', { Name: 'Early', Message: 'Typed early' }, ['Subject', 'Delivery']],
  ] as const) {
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/*.js', (route) => held.then(() => route.continue()));
    await page.goto(path, { waitUntil: 'commit' });
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
    await field(page, select).selectOption(choice);
    release();
    await hydrated(page);
    await expect(page.locator('main [type=submit]').last()).toBeEnabled();
    for (const [label, text] of [...Object.entries(typed), [select, choice]])
      await expect(field(page, label)).toHaveValue(text);
  }
});
