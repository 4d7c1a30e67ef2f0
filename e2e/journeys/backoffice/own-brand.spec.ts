import { join } from 'node:path';
import { crawl } from '../../fixtures/crawl';
import { ROOT } from '../../fixtures/shop';
import { expect, expectAccessible, test, visit } from '../../fixtures/test';
import { confirm, goTo, signInAt } from './staff';

const CATALOGUE = `Handle,Title,Type,Variant Price
saffron-tea,Saffron Tea,Teas,50.00
date-syrup,Date Syrup,Pantry,21.00
`;
const PICTURE = join(ROOT, 'docs/screenshot.webp');
const DEMO_WORDS =
  /Afiya|عافية|Feel well, every day|Seven Wellness|Gray Wellness|Longevity|Singles Day/i;

test('an empty shop becomes another brand through the back office alone, on a phone', async ({
  openShop,
  page,
  newShopper,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of 422.*operator\/menus/);
  const shop = await openShop({ AFIYA_DEMO: '0' });
  const main = page.getByRole('main');
  const field = (name: string) => main.getByRole('textbox', { name, exact: true });
  const press = (name: string) => main.getByRole('button', { name, exact: true }).click();
  const told = (message: string) => expect(page.getByText(message, { exact: true })).toBeVisible();
  async function open(screen: string) {
    await goTo(page, 'Storefront');
    await main.getByRole('link', { name: screen, exact: true }).click();
    await expect(page.getByRole('heading', { name: screen, level: 1 })).toBeVisible();
  }
  await signInAt(
    page,
    (await shop.operator('POST', '/api/operator/staff', { email: 'noor@example.com' })).body
      .sign_in_url,
  );
  const shopper = await newShopper();

  await test.step('import', async () => {
    await goTo(page, 'Products');
    await main.getByRole('link', { name: 'Import' }).first().click();
    await page.getByLabel('Choose a file').setInputFiles({
      name: 'products.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(CATALOGUE),
    });
    await press('Import 2 products');
    await expect(main.getByRole('link', { name: 'See the products' })).toBeVisible();
  });

  await test.step('brand', async () => {
    await open('Brand');
    await field('Shop name').fill('Bayt Pantry');
    await field('Main colour').fill('#5a1e46');
    await main.getByRole('radio', { name: /^Modern/ }).check();
    await press('Save');
    await told('The brand is saved');
  });

  await test.step('a page of its own', async () => {
    await open('Pages');
    await press('New page');
    await page.getByRole('dialog').getByLabel('Title').fill('Our farms');
    await confirm(page, 'Create a draft');
    await field('Text').fill('Grown in Liwa');
    await press('Heading');
    await expectAccessible(page);
    await press('Publish');
    await told('Our farms is live');
  });

  await test.step('the home page, after a preview', async () => {
    await open('Home page');
    const hero = main.getByRole('listitem', { name: 'Hero' });
    await hero.getByRole('button', { name: /^Hero/ }).click();
    await hero.getByRole('textbox', { name: 'Heading', exact: true }).fill('From the oasis');
    await hero.getByLabel('Choose a picture').setInputFiles(PICTURE);
    await press('Save draft');
    await told('The draft is saved');
    await expectAccessible(page);

    const heading = shopper.getByRole('heading', { level: 1 });
    await visit(shopper, shop.url);
    await expect(heading).toHaveText('Bayt Pantry');
    await visit(
      shopper,
      shop.url + (await main.getByRole('link', { name: 'Preview' }).getAttribute('href')),
    );
    await expect(heading).toHaveText('From the oasis');
    await press('Publish');
    await told('Home is live');
  });

  await test.step('menus', async () => {
    await open('Menus');
    await field('Announcement (optional)').fill('The new harvest is in');
    await press('New item');
    await field('Name').fill('Farms');
    await press('Save');
    await expect(main.getByText('Say where this link leads')).toBeVisible();
    await expectAccessible(page);
    await main.getByRole('combobox', { name: 'Leads to', exact: true }).fill('/pages/our-farms');
    await press('Save');
    await told('The menus are saved');
  });

  await test.step('what a shopper sees', async () => {
    const scripts: Promise<string>[] = [];
    shopper.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
    );
    // Its tab has been open since before the menus changed.
    await shopper.getByRole('link', { name: 'Shop now' }).click();
    await expect(shopper.getByRole('complementary', { name: 'Announcement' })).toContainText(
      'new harvest',
    );
    await visit(shopper, shop.url);
    await expect(shopper.locator('main img[src^="/media/"]').first()).toHaveAttribute(
      'fetchpriority',
      'high',
    );
    await expect(shopper.getByRole('heading', { level: 1 }).locator('../..')).toHaveCSS(
      'background-color',
      'rgb(90, 30, 70)',
    );
    await expectAccessible(shopper);
    await shopper.getByRole('link', { name: 'Menu' }).click();
    await shopper.getByRole('dialog').getByRole('link', { name: 'Farms' }).click();
    await expect(shopper.getByRole('heading', { name: 'Grown in Liwa', level: 2 })).toBeVisible();
    expect((await Promise.all(scripts)).filter((code) => code.includes('ProseMirror'))).toEqual([]);

    const pages = await crawl(shop, ['/']);
    expect([...pages.keys()]).toEqual(
      expect.arrayContaining([
        '/pages/our-farms',
        '/faq',
        '/shop/category/teas',
        '/shop/brand/bayt-pantry',
      ]),
    );
    const faults = [...pages].flatMap(([path, { status, words }]) => {
      const fault =
        status === 200 ? (DEMO_WORDS.exec(words) ?? /No products found/.exec(words))?.[0] : status;
      return fault ? `${path}: ${fault}` : [];
    });
    expect(faults).toEqual([]);
  });
});
