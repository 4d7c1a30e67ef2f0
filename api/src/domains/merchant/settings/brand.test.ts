import sharp from 'sharp';
import { shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { saveImage } from '../../catalog';

let shop, driver;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
});
afterAll(() => shop.close());

const set = (values) => shop.operator('PUT', '/api/operator/settings', values);
const stepsLeft = async () =>
  (await shop.operator('GET', '/api/operator/today')).body.first_steps
    .filter(({ done }) => !done)
    .map(({ id }) => id);

test('a new shop has nothing of the demo', async () => {
  const { body } = await shop.request('GET', '/api/settings');
  expect(JSON.stringify(body)).not.toMatch(/afiya/i);
  expect(body.data).toContainEqual({ key: 'has_demo_mark', value: false });
});

test.each([
  ['theme_primary', 'red'],
  ['theme_accent', '#12345'],
  ['theme_fonts', 'gothic'],
  ['logo_url', 'https://example.com/logo.png'],
  ['favicon_url', '/media/missing.webp'],
  ['share_image_url', '/media/../releases/x.png'],
])('%s cannot be %s', async (key, value) => {
  expect(Object.keys((await set({ [key]: value })).body.errors)).toEqual([key]);
});

test("answers name the settings' version, which only a change moves", async () => {
  async function version() {
    const { body, headers } = await shop.request('GET', '/api/settings');
    expect(body.data).toContainEqual({ key: 'brand_version', value: headers['afiya-brand'] });
    return headers['afiya-brand'];
  }
  const first = await version();
  await set({ theme_fonts: 'classic' });
  expect(await version()).toBe(first);
  await set({ theme_fonts: 'modern' });
  expect(await version()).not.toBe(first);
  await set({ theme_fonts: 'classic' });
});

test('the first steps are ticked one by one, and end in an e-mail and an invoice with the brand', async () => {
  expect(await stepsLeft()).toEqual(['import', 'brand', 'delivery', 'payments', 'order']);
  const variant = await driver.product('A');
  await set({ shop_name: 'Noor' });
  expect(await stepsLeft()).toEqual(['brand', 'delivery', 'payments', 'order']);

  const picture = await sharp({
    create: { width: 60, height: 20, channels: 3, background: '#402080' },
  })
    .webp()
    .toBuffer();
  const logo_url = await saveImage(shop.files, picture, 'webp');
  await set({ logo_url, theme_primary: '#402080', cod_max_total: 5000 });
  await shop.operator('PUT', '/api/operator/delivery', {});
  expect(await stepsLeft()).toEqual(['order']);

  const placed = await driver.place(await driver.cartOf([[variant, 1]]));
  expect(await stepsLeft()).toEqual([]);
  const [{ html }] = await driver.mailOf(placed);
  expect(html).toContain(`src="${shop.config.publicUrl}${logo_url}?w=480&amp;format=png"`);
  expect(html).toContain('background:#402080');
  expect(html).not.toMatch(/afiya|#174236|#faf7f0/i);
  expect((await shop.request('GET', `${logo_url}?w=480&format=png`)).headers['content-type']).toBe(
    'image/png',
  );
  const invoice = await shop.operator('GET', placed.data.documents[0].url);
  expect(String(invoice.body)).toContain('/Subtype /Image');
});
