import {
  field,
  fromMenu,
  heading,
  newCustomer,
  order,
  PASSWORD,
  signIn,
} from '../../fixtures/customers';
import { addToCart, buyWithCash, cartButton } from '../../fixtures/shopping';
import { expect, test, visit } from '../../fixtures/test';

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

test('other tabs follow, and Back shows nothing of the last customer', async ({
  page,
  context,
  shop,
}) => {
  const first = await newCustomer(shop, page, { first_name: 'Firstcomer' });
  const reference = await order(shop, ['ashwagandha'], first);
  const second = await newCustomer(shop);
  const tab = await context.newPage();
  await visit(tab, '/account/profile');
  await visit(page, '/account/order');
  await expect(heading(page, `Order ${reference}`)).toBeVisible();

  await fromMenu(page, 'Sign out');
  await expect(heading(tab, 'Sign in')).toBeVisible();
  await page.getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, second.email);
  await expect(field(tab, 'First name')).toHaveValue('Test');

  await expect(page).toHaveURL('/account/profile');
  await fromMenu(page, 'Orders');
  await expect(heading(page, 'No orders yet')).toBeVisible();
  await expect(page.getByText(new RegExp(`Firstcomer|${first.email}|${reference}`))).toHaveCount(0);
});
