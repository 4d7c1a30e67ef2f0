import { strToU8, zipSync } from 'fflate';
import { arrangeImport } from './import-files';

const file = (name, content) => ({ name, content: new Blob([content]) });
const zip = (parts) =>
  zipSync(
    Object.fromEntries(Object.entries<string>(parts).map(([path, text]) => [path, strToU8(text)])),
  );
const kindOf = async ({ content }) => (await content.text()) || null;

test("a zip's sheets join the other files, each kind after those that it names", async () => {
  const files = [
    file('r.csv', 'reviews'),
    file('odd.csv', ''),
    file(
      'all.zip',
      zip({
        'x/o_10.csv': 'orders',
        'x/o_2.csv': 'orders',
        'p.csv': 'products',
        '__MACOSX/._p.csv': '',
        'read.me': '',
      }),
    ),
  ];
  expect((await arrangeImport(files, kindOf)).map(({ name }) => name)).toEqual([
    'p.csv',
    'o_2.csv',
    'o_10.csv',
    'r.csv',
    'odd.csv',
  ]);
});

test('a workbook is not unpacked', async () => {
  const workbook = file('a.xlsx', zip({ '[Content_Types].xml': '' }));
  expect(await arrangeImport([workbook], kindOf)).toEqual([workbook]);
});

test.each([
  [zip({ 'a.pdf': '' }), /holds no CSV/],
  [zip({ 'a.csv': 'x' }).slice(0, 40), /damaged/],
])('a zip that cannot be used says why', async (bytes, message) => {
  await expect(arrangeImport([file('a.zip', bytes)], kindOf)).rejects.toThrow(message);
});
