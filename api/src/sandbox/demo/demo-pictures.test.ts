import sharp from 'sharp';
import { BRANDS } from './brands';
import { productPictures } from './demo-pictures';
import { breakTitle, fit, measure } from './packshots/lettering';

const pictures = BRANDS.flatMap((brand) =>
  brand.products.flatMap((product) => productPictures({ brand, product })),
);

test('every picture is small, and defines each paint that it uses', () => {
  for (const { svg, alt } of pictures) {
    const missing = [...svg.matchAll(/url\(#([\w-]+)\)/g)].filter(
      ([, id]) => !svg.includes(`id="${id}"`),
    );
    expect({
      alt,
      missing,
      isSmall: svg.length < 40_000,
      isBroken: /NaN|undefined/.test(svg),
    }).toEqual({ alt, missing: [], isSmall: true, isBroken: false });
  }
});

test('a picture is square on a transparent ground, with "&" in its text', async () => {
  const { svg } = pictures.find(({ alt }) => alt.startsWith('Sidr & Sage'))!;
  const { data, info } = await sharp(Buffer.from(svg), { density: 9 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, info.channels]).toEqual([100, 100, 4]);
  expect([data[3], data[(50 * 100 + 50) * 4 + 3]]).toEqual([0, 255]);
});

test('a long title is broken evenly and made to fit', () => {
  const type = { face: 'serif', size: 48 } as const;
  const lines = breakTitle('Damask Rose Face Oil', type, 180);
  expect(lines).toEqual(['Damask Rose', 'Face Oil']);
  expect(measure(lines[0], fit(lines, type, 180))).toBeCloseTo(180);
});
