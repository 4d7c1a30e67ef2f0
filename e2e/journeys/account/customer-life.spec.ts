import {
  addAddress,
  advance,
  button,
  expectSaid,
  field,
  fillRegistration,
  fromMenu,
  heading,
  newEmail,
} from '../../fixtures/customers';
import { openMailbox, type Mailbox } from '../../fixtures/mailbox';
import {
  addToCart,
  cartButton,
  confirmed,
  goToCheckout,
  placeOrder,
} from '../../fixtures/shopping';
import { expect, test as base, visit, type Shop } from '../../fixtures/test';

/** A shop of this journey's own, which sends its e-mail to a real SMTP server. */
const test = base.extend<{ mailbox: Mailbox; mailingShop: Shop }>({
  async mailbox({}, use) {
    const mailbox = await openMailbox();
    await use(mailbox);
    await mailbox.close();
  },
  mailingShop: async ({ mailbox, openShop }, use) => use(await openShop({ SMTP_URL: mailbox.url })),
  baseURL: ({ mailingShop }, use) => use(mailingShop.url),
});

test('a guest becomes a customer, buys, rates and reorders, and leaves nothing behind', async ({
  page,
  context,
  mailingShop: shop,
  mailbox,
}) => {
  const email = newEmail();
  const heart = button(page, 'Save Raw Sidr Honey to wishlist');
  const saved = page.getByRole('list', { name: 'Saved products' });

  await test.step('a guest saves a product and fills a cart', async () => {
    await visit(page, '/product/raw-sidr-honey');
    await heart.click();
    await expectSaid(page, 'Saved to your wishlist');
    await visit(page, '/wishlist');
    await expect(saved).toContainText('Raw Sidr Honey');
    await addToCart(page, '/product/vitamin-d3');
    await page.keyboard.press('Escape');
  });

  await test.step('registers, and finds both', async () => {
    await page.getByRole('link', { name: 'Sign in' }).click();
    await page.getByRole('link', { name: 'Create an account' }).click();
    await fillRegistration(page, email);
    await button(page, 'Create account').click();
    await expect(heading(page, 'Profile')).toBeVisible();
    await fromMenu(page, 'Wishlist');
    await expect(saved).toContainText('Raw Sidr Honey');
    await expect
      .poll(async () => (await (await page.request.get('/api/wishlist')).json()).data)
      .toHaveLength(1);
    await expect(cartButton(page)).toHaveAccessibleName(/Cart, 1 /);
  });

  const reference = await test.step('checks out with a saved address', async () => {
    await fromMenu(page, 'Addresses');
    await addAddress(page, 'Saved Villa');
    await cartButton(page).click();
    await goToCheckout(page);
    await expect(page.getByRole('radio', { name: /Saved Villa/ })).toBeChecked();
    await placeOrder(page);
    return confirmed(page);
  });

  await test.step('tracks the order', async () => {
    await advance(shop, reference, ['packed', 'dispatched']);
    await visit(page, `/track-order?reference=${reference}`);
    await page.getByLabel('Email or phone').fill(email);
    await button(page, 'Track order').click();
    await expect(page.locator('[aria-current=step]')).toContainText('On its way');
    await expectSaid(page, 'Saved Villa');
  });

  await test.step('rates it once it is delivered', async () => {
    await fromMenu(page, 'Rate products');
    await expect(heading(page, 'Nothing to rate yet')).toBeVisible();
    await advance(shop, reference, ['delivered']);
    await visit(page, '/rate');
    await page.getByRole('radio', { name: '5 stars' }).check();
    await button(page, 'Save rating').click();
    await expectSaid(page, 'Thank you for your rating');
  });

  await test.step('writes to the merchant', async () => {
    await visit(page, '/contact');
    await field(page, 'Name').fill('Test Shopper');
    await field(page, 'Email').fill(email);
    await field(page, 'Subject').selectOption('A product');
    await field(page, 'Message').fill('هل هو حلال؟');
    await button(page, 'Send message').click();
    await expectSaid(page, 'Your contact request has been sent successfully');
    expect(await mailbox.read('hello@example.com', /Contact request: A product/)).toMatchObject({
      replyTo: [{ address: email }],
      text: expect.stringContaining('هل هو حلال؟'),
    });
  });

  await test.step('reorders from the order', async () => {
    await fromMenu(page, 'Orders');
    await page.getByRole('link', { name: `Order ${reference}` }).click();
    await button(page, /^Reorder/).click();
    await expect(page.getByRole('dialog')).toContainText('Vitamin D3');
    await page.keyboard.press('Escape');
    await expect(cartButton(page)).toHaveAccessibleName(/Cart, 1 /);
  });

  await test.step('signs out, and leaves nothing behind', async () => {
    await fromMenu(page, 'Sign out');
    await expect(page).toHaveURL('/');
    await expect(cartButton(page)).toHaveAccessibleName(/Cart, (0|empty)/);
    expect((await context.cookies()).map(({ name }) => name)).toEqual([]);
    const stored = await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }));
    // The router's list of scroll offsets says nothing of the customer.
    expect(stored.filter((key) => key !== 'react-router-scroll-positions')).toEqual([]);

    await visit(page, '/product/raw-sidr-honey');
    await expect(heart).toHaveAttribute('aria-pressed', 'false');
    await visit(page, `/account/order/${reference}`);
    await expect(field(page, 'Email')).toHaveValue('');
  });
});
