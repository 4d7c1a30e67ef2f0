import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { BenchShop } from '../../bench-shop';
import { launchChromium } from '../../browser/slow-phone';
import { waitUntil } from '../drill';
import { STAFF } from './old-trade';

const REMOTES = ['catalog', 'cart-checkout', 'account', 'backoffice'];

async function promoteAll(shop: BenchShop, root: string): Promise<string[]> {
  const folders = [];
  for (const remote of REMOTES) {
    const build = join(root, `mfe-${remote}/dist`);
    const { stdout } = (await shop.afiya('release', 'publish', build, '--json')) as {
      stdout: string;
    };
    const { release } = JSON.parse(stdout) as { release: string };
    await shop.afiya('release', 'promote', remote, release);
    folders.push(`/releases/${remote}/${release}/`);
  }
  return folders;
}

async function buyAndPack(page: Page, shop: BenchShop, slug: string): Promise<void> {
  const open = (url: string) => page.goto(url, { waitUntil: 'networkidle' });
  const main = page.getByRole('main');
  await open(`${shop.url}/product/${slug}`);
  await page.getByRole('button', { name: 'Add to cart', exact: true }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Checkout' }).click();
  const typed = {
    'First name': 'Test',
    'Last name': 'Shopper',
    Email: STAFF,
    'Phone number': '0507654321',
  };
  for (const [label, text] of Object.entries(typed)) await main.getByLabel(label).fill(text);
  await main.getByRole('radio', { name: /pickup/i }).check();
  await main.getByRole('radio', { name: 'Cash on Delivery' }).check();
  await main.getByRole('button', { name: /^Place order/ }).click();
  await page.getByRole('heading', { name: /^Thank you/ }).waitFor();
  const reference = new URL(page.url()).searchParams.get('reference') ?? '';

  const invited = await shop.operator<{ sign_in_url: string }>('/api/operator/staff', {
    email: STAFF,
  });
  await open(invited.sign_in_url);
  await page.getByRole('button', { name: 'Continue to sign in' }).click();
  await page.getByRole('heading', { name: 'Today', level: 1 }).waitFor();
  await open(`${shop.url}/admin/orders/${reference}`);
  await main.getByRole('button', { name: 'Mark packed' }).click();
  await main.getByRole('button', { name: 'Mark ready' }).waitFor();
  await open(`${shop.url}/account/orders`);
  await main.getByText(reference).waitFor();
}

/** Promotes the four remotes of an old checkout, and buys and packs an order with them. Answers with what went wrong. */
export async function runOldRemotes(
  shop: BenchShop,
  root: string,
  slug: string,
): Promise<string[]> {
  const folders = await promoteAll(shop, root);
  await waitUntil(10, async () =>
    (await (await fetch(shop.url)).text()).includes(folders[2] ?? ''),
  );
  const browser = await launchChromium();
  const [problems, fetched]: [string[], string[]] = [[], []];
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    page.on('request', (request) => fetched.push(request.url()));
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    await buyAndPack(page, shop, slug).catch((error: unknown) => problems.push(String(error)));
  } finally {
    await browser.close();
  }
  const unused = folders.filter((folder) => !fetched.some((url) => url.includes(folder)));
  return [...problems, ...unused.map((folder) => `${folder} was never loaded`)];
}
