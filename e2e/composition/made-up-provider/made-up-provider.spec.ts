import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../fixtures/composition-test';
import { ROOT } from '../../fixtures/shop';
import {
  addToCart,
  confirmed,
  fillCheckout,
  goToCheckout,
  placeOrder,
} from '../../fixtures/shopping';
import { startFakeDunePay } from './fake-dunepay';

/** An installation whose API is built again with the provider. Its shell and remotes are this one's builds. */
function installWithProvider(folder: string): string {
  const copied = [
    'api/src',
    'api/migrations',
    'api/package.json',
    'tools/cli/bin',
    'tools/cli/dist',
  ];
  for (const path of copied) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  const remotes = readdirSync(ROOT).filter((name) => name.startsWith('mfe-'));
  const linked = ['package.json', 'node_modules', 'api/node_modules', 'shell', ...remotes];
  for (const path of linked.filter((each) => existsSync(join(ROOT, each))))
    symlinkSync(join(ROOT, path), join(folder, path));

  const providers = join(folder, 'api/src/domains/payments/providers');
  cpSync(join(import.meta.dirname, 'dunepay'), join(providers, 'dunepay'), { recursive: true });
  appendFileSync(
    join(providers, 'registry.ts'),
    "export { dunepay } from './dunepay/dunepay-descriptor';\n",
  );

  execFileSync(process.execPath, [join(ROOT, 'tools/build/bin/afiya-build.js'), 'program'], {
    cwd: join(folder, 'api'),
  });
  return join(folder, 'tools/cli/bin/afiya.js');
}

test('a provider is one folder and one line, and a shopper pays with it', async ({
  page,
  scratch,
  openShop,
}) => {
  const fake = await startFakeDunePay();
  const keys = { DUNEPAY_KEY: 'key', DUNEPAY_ACCOUNT: 'account', DUNEPAY_URL: fake.url };
  const shop = await openShop(keys, [], installWithProvider(scratch));
  try {
    const [{ slug }] = (await shop.api('GET', '/api/product/products')).body.data;
    await addToCart(page, `${shop.url}/product/${slug}`);
    await expect(page.getByText(/Four parts of .* with DunePay/).first()).toBeAttached();
    await goToCheckout(page);
    const email = await fillCheckout(page);
    await placeOrder(page, /Split it with DunePay/);
    await page.getByRole('button', { name: 'Pay DunePay' }).click();

    const reference = await confirmed(page);
    await expect(page.getByRole('main')).toContainText('DunePay');
    const [receipt] = (await shop.operator('GET', `/api/operator/mail?to=${email}`)).body.data;
    expect(receipt.text).toContain('Paid with DunePay.');

    const order = `/api/operator/orders/${reference}`;
    expect((await shop.operator('GET', order)).body.data.payment).toMatchObject({
      provider: 50,
      status: 'paid',
    });
    await shop.operator('POST', `${order}/refunds`, { amount: 5, reason: 'Late' });
    await expect.poll(() => fake.payment.returned).toBe(500);
  } finally {
    fake.close();
  }
});
