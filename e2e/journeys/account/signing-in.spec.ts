import {
  button,
  expectSaid,
  field,
  fillRegistration,
  fromMenu,
  heading,
  newCustomer,
  newEmail,
  order,
  PASSWORD,
  signIn,
} from '../../fixtures/customers';
import { mailedLink } from '../../fixtures/outbox';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';

test('a guest registers, confirms the mailbox and finds an earlier order', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/422/);
  const email = newEmail();
  const reference = await order(shop, ['ashwagandha'], { email });
  await visit(page, '/register');
  await fillRegistration(page, email);
  await field(page, 'Confirm password').fill('something else');
  await button(page, 'Create account').click();
  await expectSaid(page, 'Passwords do not match');
  await expect(field(page, 'Confirm password')).toBeFocused();
  await expectAccessible(page);

  await field(page, 'Confirm password').fill(PASSWORD);
  await field(page, 'Phone number').fill('٠٥٠١٢٣٤٥٦٧');
  await field(page, 'Phone number').press('Enter');
  await expectSaid(page, 'Registration successful');
  await expect(page).toHaveURL('/account/profile');
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ httpOnly: true, sameSite: 'Lax' }),
  );

  await fromMenu(page, 'Orders');
  await expect(heading(page, 'No orders yet')).toBeVisible();
  await visit(page, await mailedLink(shop, email, /Confirm your email/));
  await expectAccessible(page);
  await button(page, 'Confirm my email address').click();
  await expect(button(page, 'Change password')).toBeVisible();
  await fromMenu(page, 'Orders');
  await expect(heading(page, `Order ${reference}`)).toBeVisible();
});

test('signing in returns to the page that asked', async ({ page, shop, consoleErrors }) => {
  consoleErrors.allow(/401/);
  const { email } = await newCustomer(shop);
  await visit(page, '/account/addresses');
  await signIn(page, email, 'not the password');
  await expectSaid(page, 'The email address or password is incorrect');
  await expectAccessible(page);
  await signIn(page, email.toUpperCase());
  await expectSaid(page, 'Login successful');
  await expect(page).toHaveURL('/account/addresses');
});

test('a magic link goes on by itself only in the browser that asked, and works once', async ({
  page,
  shop,
  newShopper,
  consoleErrors,
}) => {
  consoleErrors.allow(/422/);
  const { email } = await newCustomer(shop);
  await visit(page, '/account/order');
  await field(page, 'Email').fill(email);
  await button(page, 'Email me a login link').click();
  await expectSaid(page, 'Login link sent successfully');
  await expectSaid(page, 'Login link has been sent to your email');
  const link = await mailedLink(shop, email, /login link/);

  const scanner = await newShopper();
  expect(await (await visit(scanner, link)).text()).toContain('Authenticating, please wait...');
  await expect(button(scanner, 'Continue to sign in')).toBeVisible();
  await expectAccessible(scanner);

  await page.goto(link);
  await expect(heading(page, 'Orders')).toBeVisible();
  await button(scanner, 'Continue to sign in').click();
  await expectSaid(scanner, 'Magic token login failed');

  // That was the mailbox's first proof, and it came from a browser that was not signed in.
  await page.getByRole('link', { name: 'Set a password' }).click();
  await expect(button(page, 'Set a password')).toBeVisible();
});

test('a reset signs in, and the next call of another device ends its session', async ({
  page,
  shop,
  newShopper,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const device = await newShopper();
  const { email } = await newCustomer(shop, device);
  await visit(device, `${shop.url}/account/profile`);

  await visit(page, '/forgot-password');
  await field(page, 'Email').fill(email);
  await button(page, 'Send reset link').click();
  await expectSaid(page, 'Password reset email has been sent to your email');
  await expectAccessible(page);
  await visit(page, await mailedLink(shop, email, /Reset your password/));
  await expectAccessible(page);
  await field(page, 'New password').fill('a new password');
  await field(page, 'Confirm password').fill('a new password');
  await button(page, 'Reset password').click();
  await expectSaid(page, 'Password reset successfully');
  await expect(page).toHaveURL('/account/profile');

  await button(device, 'Save changes').click();
  await expect(heading(device, 'Sign in')).toBeVisible();
  await signIn(device, email, 'a new password');
  await expect(heading(device, 'Profile')).toBeVisible();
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
