import sharp from 'sharp';
import { openTestShop } from '../../../testing/test-shop';
import { saveImage } from './media';

let shop, photo;

beforeAll(async () => {
  shop = await openTestShop();
  const canvas = { width: 900, height: 600, channels: 3, background: 'green' } as const;
  photo = await saveImage(shop.files, await sharp({ create: canvas }).png().toBuffer(), 'png');
});
afterAll(() => shop.close());

describe('pictures', () => {
  test('are resized to WebP once, and never enlarged', async () => {
    const [first] = await Promise.all([1, 2].map(() => shop.request('GET', `${photo}?w=320`)));
    expect(first.headers['content-type']).toBe('image/webp');
    expect(await sharp(first.bytes).metadata()).toMatchObject({ format: 'webp', width: 320 });

    const [key] = await shop.files.list('media-sizes/');
    await shop.files.put(key, 'the kept copy');
    expect((await shop.request('GET', `${photo}?w=320`)).body).toBe('the kept copy');

    const large = await shop.request('GET', `${photo}?w=1600`);
    expect((await sharp(large.bytes).metadata()).width).toBe(900);
  });

  test('come only in the listed widths', async () => {
    expect((await shop.request('GET', `${photo}?w=321`)).status).toBe(422);
    expect((await shop.request('GET', '/media/none.png?w=320')).status).toBe(404);
  });
});
