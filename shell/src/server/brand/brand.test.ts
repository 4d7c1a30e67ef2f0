import { FONT_PAIRINGS } from '@afiya/contracts/shell/theme';
import { brandMarkPaths } from '@afiya/shared-ui';
import { createHttpServer } from '../http-server';
import { sendPlainPage } from '../pages/plain-page';
import { brandOf } from './brand';

const NOOR = { shop_name: 'noor', theme_primary: '#402080', theme_accent: '#ff7a59' };

test('a page that cannot be rendered is grey until the brand is known, and then has it', async () => {
  const app = await createHttpServer({ logLevel: 'silent', publicUrl: 'http://shop.test' } as any);
  app.get('/', (_, reply) => sendPlainPage(reply, 503, 'Not ready'));
  expect((await app.inject('/')).body).toContain('--color-green:#333333');
  const { head } = brandOf(NOOR, 'en');
  const { body } = await app.inject('/');
  expect(body).toContain('--color-green:#402080');
  expect(body).toContain(head);
});

test('a brand is built once, and again when it changes', () => {
  const first = brandOf(NOOR, 'en');
  brandOf({ ...NOOR, shop_name: 'نور' }, 'ar');
  expect(brandOf({ ...NOOR }, 'en')).toBe(first);
  const next = brandOf({ ...NOOR, theme_primary: '#802040' }, 'en');
  expect(next.colourCss).toContain('--color-green:#802040');
  expect(next.icon.url).not.toBe(first.icon.url);
});

test('values that are not valid give the defaults, and reach no document', () => {
  const bad = '"></style><b>';
  const brand = brandOf(
    { shop_name: bad, theme_primary: bad, theme_accent: bad, theme_fonts: bad, favicon_url: bad },
    'en',
  );
  expect(JSON.stringify(brand)).not.toMatch(/<\/style>|<b>/);
  expect(brand.colourCss).toContain('--color-green:#174236');
  expect(brand.fontCss).toContain('fraunces');
});

test("the icon is the upload, or the demo's leaves, or the name's initial", () => {
  const iconOf = (more: object) => brandOf({ ...NOOR, ...more }, 'en').icon;
  expect(iconOf({ favicon_url: 'https://cdn.test/media/a1.webp', has_demo_mark: true })).toEqual({
    url: '/media/a1.webp?w=160&format=png',
  });
  expect(iconOf({ has_demo_mark: true }).svg).toContain(brandMarkPaths[0]);
  expect(iconOf({}).svg).toMatch(/fill="#402080"\/><text[^>]+>N<\/text><\/svg>/);
  expect(iconOf({ shop_name: '«نور»' }).svg).toContain('>ن<');
});

test.each(Object.entries(FONT_PAIRINGS))(
  'only the fonts of %s are declared, under the names that releases use',
  (theme_fonts, { heading, body }) => {
    const [english, arabic] = (['en', 'ar'] as const).map((locale) =>
      brandOf({ ...NOOR, theme_fonts }, locale),
    );
    const file = (name: string) => expect.stringContaining(name.toLowerCase().replace(' ', '-'));
    expect(english.firstFonts).toEqual([file(body), file(heading)]);
    expect(english.fontCss.match(/"Readex Pro Variable"/g)).toHaveLength(3);
    expect(english.fontCss.match(/"Fraunces Variable"/g)).toHaveLength(3);
    expect(english.fontCss.match(/url\(/g)).toHaveLength(6);
    expect(arabic.firstFonts[0]).toContain('arabic');
    expect(new Set(arabic.firstFonts).size).toBe(arabic.firstFonts.length);
  },
);
