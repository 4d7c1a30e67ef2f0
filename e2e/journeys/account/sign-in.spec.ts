import { expect, expectAccessible, visit } from '../../fixtures/test';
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
  test,
} from './customers';

test('a guest registers, confirms the mailbox and finds an earlier order', async ({
  page,
  shop,
  mailbox,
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
  await field(page, 'Phone number').fill('123');
  await button(page, 'Create account').click();
  await expectSaid(page, 'Please enter a valid phone number');
  await field(page, 'Phone number').fill('٠٥٠١٢٣٤٥٦٧');
  await field(page, 'Phone number').press('Enter');
  await expectSaid(page, 'Registration successful');
  await expect(page).toHaveURL('/account/profile');
  expect(await page.context().cookies()).toContainEqual(
    expect.objectContaining({ httpOnly: true, sameSite: 'Lax' }),
  );

  await fromMenu(page, 'Orders');
  await expect(heading(page, 'No orders yet')).toBeVisible();
  await visit(page, await mailbox.link(email, /Confirm your email/));
  await expectAccessible(page);
  await button(page, 'Confirm my email address').click();
  await expect(button(page, 'Change password')).toBeVisible();
  await fromMenu(page, 'Orders');
  await expect(heading(page, `Order ${reference}`)).toBeVisible();
});

test('signing in returns to the page that asked, and never to another site', async ({
  page,
  shop,
  consoleErrors,
}) => {
  consoleErrors.allow(/401/);
  const { email } = await newCustomer(shop);
  await visit(page, '/account/addresses');
  await signIn(page, email, 'not the password');
  await expectSaid(page, 'The email address or password is incorrect');
  await expectAccessible(page);
  await signIn(page, email.toUpperCase());
  await expectSaid(page, 'Login successful');
  await expect(page).toHaveURL('/account/addresses');

  await fromMenu(page, 'Sign out');
  await expect(page).toHaveURL('/');
  await visit(page, `/login?return_to=${encodeURIComponent('/\\other.invalid')}`);
  await signIn(page, email);
  await expect(page).toHaveURL('/account/profile');
});

test('a magic link goes on by itself only in the browser that asked, and works once', async ({
  page,
  shop,
  mailbox,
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
  const link = await mailbox.link(email, /login link/);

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
  await button(page, 'Set a password').click();
  await field(page, 'New password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);
  await button(page, 'Save password').click();
  await expect(button(page, 'Change password')).toBeVisible();
});

test('a reset signs in, and the next call of another device ends its session', async ({
  page,
  shop,
  mailbox,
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
  await visit(page, await mailbox.link(email, /Reset your password/));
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
