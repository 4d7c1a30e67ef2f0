import { saveImage } from './domains/catalog';
import { openTestShop, type TestShop } from './testing/test-shop';

let shop: TestShop;
beforeAll(async () => void (shop = await openTestShop()));
afterAll(() => shop.close());

const settingsOf = ({ body }) =>
  Object.fromEntries(body.data.map(({ key, value }) => [key, value]));

describe('settings', () => {
  test('fees start at 0, and a change leaves the other settings alone', async () => {
    expect(settingsOf(await shop.request('GET', '/api/settings')).delivery_fee).toBe(0);
    await shop.operator('PUT', '/api/operator/settings', { delivery_fee: 15.75 });
    await shop.operator('PUT', '/api/operator/settings', { shop_phone: '800123' });
    expect(settingsOf(await shop.request('GET', '/api/settings'))).toMatchObject({
      delivery_fee: 15.75,
      shop_phone: '800123',
      sandbox: false,
      public_url: 'http://shop.example.com',
    });
  });

  test.each([
    [{ delivery_fee: -1 }, 'delivery_fee: Must be from 0'],
    [{ delivery_fee: 1.005 }, 'at most two decimals'],
    [{ delivery_fe: 1 }, 'delivery_fe'],
    [{ sandbox: true }, 'sandbox'],
    [{ shop_name: 'a\0b' }, 'cannot be stored'],
    [{ shop_name: '\ud800' }, 'cannot be stored'],
    [{ shop_name: JSON.parse('['.repeat(99) + ']'.repeat(99)) }, 'nested at most 16'],
  ])('refuses %j', async (values, reason) => {
    const { status, body } = await shop.operator('PUT', '/api/operator/settings', values);
    expect([status, body.code]).toEqual([422, 'invalid_input']);
    expect(body.message).toContain(reason);
  });
});

describe('pictures', () => {
  test('are cached for good, and an SVG can run nothing', async () => {
    const { body, headers } = await shop.request(
      'GET',
      await saveImage(shop.files, '<svg/>', 'svg'),
    );
    expect(body).toBe('<svg/>');
    expect(headers['cache-control']).toContain('immutable');
    expect(headers['content-security-policy']).toMatch(/default-src 'none'.*sandbox/);
  });

  test.each(['none.png', '..%2Fprivate.png', 'page.html', '%00.png'])(
    '%s is a 404',
    async (name) => {
      await shop.files.put('private.png', 'x');
      await shop.files.put('media/page.html', 'x');
      const { status, headers } = await shop.request('GET', `/media/${name}`);
      expect([status, headers['cache-control']]).toEqual([404, 'private, no-store']);
    },
  );
});

test('an empty shop says how to import a catalogue or try the demo', () => {
  expect(shop.notes.join('\n')).toMatch(/afiya import FILE\n.*afiya start --demo/);
});
