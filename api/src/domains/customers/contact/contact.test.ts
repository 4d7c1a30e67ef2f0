import { newEmail, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, mailTo;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  ({ mailTo } = withCustomers(shop));
  await shop.operator('PUT', '/api/operator/settings', { shop_email: 'merchant@example.com' });
});
afterAll(() => shop.close());

test('a contact request is stored, and mailed to the merchant alone as plain words', async () => {
  const body = {
    name: 'Test',
    email: newEmail(),
    subject: 'A product',
    message: 'Is it <b>halal</b>?',
  };
  expect((await shop.request('POST', '/api/contact', { body })).body.message).toBe(
    'Your contact request has been sent successfully',
  );
  expect((await shop.operator('GET', '/api/operator/contact-requests')).body.data[0]).toMatchObject(
    body,
  );
  const [mail] = await mailTo('merchant@example.com');
  expect(mail.text).toContain(body.message);
  expect(mail.html).not.toContain('<b>halal');
  expect(await mailTo(body.email)).toEqual([]);
});
