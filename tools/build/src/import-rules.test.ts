import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';

const CONFIG = resolve('.dependency-cruiser.cjs');
const DOMAINS = 'api/src/domains';
const PROVIDERS = `${DOMAINS}/payments/providers`;
const MISSING = 'shell/src/missing.ts';

/** Imports that break no rule, as [from, to]. */
const ALLOWED = [
  ['mfe-a/src/manifest.ts', 'mfe-a/src/shared/keys.ts'],
  ['mfe-a/src/preload.ts', 'mfe-a/src/entities/cart/cart.ts'],
  ['mfe-a/src/features/list/list.ts', 'mfe-a/src/entities/cart/cart.ts'],
  ['mfe-a/src/entities/cart/cart.ts', 'mfe-a/src/entities/item/item.ts'],
  ['mfe-a/src/entities/item/item.ts', 'mfe-a/src/shared/pager.ts'],
  ['mfe-a/src/shared/pager.ts', 'contracts/src/common/paging.ts'],
  ['mfe-a/src/features/list/list.test.ts', 'mfe-a/src/pages/one.ts'],
  ['mfe-a/src/entities/cart/cart.test.ts', 'mfe-a/src/testing/carts.ts'],
  ['mfe-a/src/testing/carts.ts', 'mfe-a/src/entities/cart/cart.ts'],
  ['mfe-a/src/pages/one.ts', 'mfe-a/src/features/list/list.ts'],
  ['mfe-a/src/pages/two.ts', 'platform/src/index.ts'],
  ['mfe-a/src/features/list/card.ts', 'mfe-a/src/features/list/list.ts'],
  [`${DOMAINS}/ordering/orders/place.ts`, `${DOMAINS}/catalog/index.ts`],
  [`${DOMAINS}/ordering/orders/place.ts`, `${DOMAINS}/ordering/orders/order-tables.ts`],
  [`${DOMAINS}/ordering/orders/place.ts`, 'api/src/core/clock.ts'],
  [`${DOMAINS}/ordering/orders/order-tables.ts`, `${DOMAINS}/customers/account-tables.ts`],
  [`${PROVIDERS}/registry.ts`, `${PROVIDERS}/acme/acme-client.ts`],
  ['api/src/sandbox/demo.ts', `${DOMAINS}/catalog/index.ts`],
  ['shell/src/server/page.ts', 'shared-ui/src/index.ts'],
];

/** Breaches, as [rule, from, to]. Without `to`, the file itself is the breach. */
const PLANTED = [
  ['layers-go-downward', 'mfe-c/src/fills/up.ts', 'mfe-c/src/manifest.ts'],
  ['layers-go-downward', 'mfe-c/src/features/list/up.ts', 'mfe-c/src/pages/home.ts'],
  ['layers-go-downward', 'mfe-c/src/entities/cart/up.ts', 'mfe-c/src/features/search/box.ts'],
  ['layers-go-downward', 'mfe-c/src/shared/up.ts', 'mfe-c/src/entities/order/order.ts'],
  ['remotes-keep-the-layout', 'mfe-a/src/parts/button.ts'],
  ['remotes-keep-the-layout', 'mfe-a/src/features/loose.ts'],
  ['shared-knows-no-domain', 'mfe-a/src/shared/total.ts', 'contracts/src/cart-checkout/cart.ts'],
  ['entities-form-no-cycles', 'mfe-b/src/entities/cart/a.ts', 'mfe-b/src/entities/order/b.ts'],
  ['entities-form-no-cycles', 'mfe-b/src/entities/order/c.ts', 'mfe-b/src/entities/cart/d.ts'],
  ['no-unresolved', 'shell/src/lost.ts', MISSING],
  ['front-ends-stand-apart', 'mfe-a/src/pages/reach.ts', 'mfe-b/src/fills/cart.ts'],
  ['shell-names-no-remote', 'shell/src/reach.ts', 'mfe-b/src/fills/cart.ts'],
  ['api-imports-no-front-end', 'api/src/reach.ts', 'shared-ui/src/index.ts'],
  ['foundations-import-nothing', 'shared-ui/src/price.ts', 'contracts/src/money.ts'],
  ['tools-import-no-product', 'tools/cli/src/reach.ts', 'api/src/shop.ts'],
  ['examples-use-the-kit', 'examples/a/src/reach.ts', 'api/src/shop.ts'],
  ['only-contracts', 'e2e/reach.ts', 'api/src/shop.ts'],
  ['features-stand-apart', 'mfe-a/src/features/search/box.ts', 'mfe-a/src/features/list/list.ts'],
  ['remotes-get-their-host', 'mfe-a/src/pages/own-host.ts', 'platform/src/host/index.ts'],
  ['api-keeps-the-layout', 'api/src/helpers/text.ts'],
  ['api-keeps-the-layout', `${DOMAINS}/other/index.ts`],
  ['core-knows-no-domain', 'api/src/core/reach.ts', `${DOMAINS}/catalog/index.ts`],
  ['domains-go-downward', `${DOMAINS}/catalog/up.ts`, `${DOMAINS}/ordering/index.ts`],
  ['domains-go-downward', `${DOMAINS}/releases/reach.ts`, `${DOMAINS}/catalog/index.ts`],
  ['domains-by-their-index', `${DOMAINS}/merchant/peek.ts`, `${DOMAINS}/ordering/orders/place.ts`],
  ['domains-by-their-index', 'api/src/peek.ts', `${DOMAINS}/ordering/orders/place.ts`],
  [
    'tables-stay-in-their-domain',
    `${DOMAINS}/merchant/write.ts`,
    `${DOMAINS}/customers/account-tables.ts`,
  ],
  [
    'tables-stay-in-their-domain',
    'api/src/sandbox/write.ts',
    `${DOMAINS}/customers/account-tables.ts`,
  ],
  ['tables-stay-in-their-domain', `${DOMAINS}/merchant/mail.ts`, 'api/src/core/mail-tables.ts'],
  [
    'tables-are-not-exported',
    `${DOMAINS}/customers/index.ts`,
    `${DOMAINS}/customers/account-tables.ts`,
  ],
  [
    'providers-by-the-registry',
    `${DOMAINS}/payments/special.ts`,
    `${PROVIDERS}/acme/acme-client.ts`,
  ],
  ['sandbox-loads-on-demand', 'api/src/eager.ts', 'api/src/sandbox/demo.ts'],
  ['server-code-stays-on-the-server', 'shell/src/browser/leak.ts', 'shell/src/server/config.ts'],
  ['no-tests-in-the-product', 'api/src/cheat.ts', 'api/src/testing/test-shop.ts'],
  ['no-cycles', 'platform/src/egg.ts', 'platform/src/hen.ts'],
];

/** Writes a tree with these imports, and runs the real configuration on it. */
function violationsIn(imports: string[][]): string[][] {
  const root = mkdtempSync(join(tmpdir(), 'afiya-rules-'));
  for (const file of imports.flat().filter((name) => name !== MISSING)) {
    const lines = imports
      .filter(([from, to]) => from === file && to)
      .map(([, to]) => `import './${relative(dirname(file), to)}';`);
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), lines.join('\n'));
  }
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/.bin/depcruise'), '--config', CONFIG, '--output-type', 'json', '.'],
    { cwd: root, encoding: 'utf8' },
  );
  rmSync(root, { recursive: true });
  return JSON.parse(stdout).summary.violations.map(({ rule, from, to }) => [rule.name, from, to]);
}

/** A rule about folders reports the folder, and not the file in it. */
const reports = ([rule, from], [plantedRule, plantedFrom]) =>
  rule === plantedRule && [plantedFrom, dirname(plantedFrom)].includes(from);

let found: string[][];
beforeAll(() => {
  const closesTheCycle = ['platform/src/hen.ts', 'platform/src/egg.ts'];
  found = violationsIn([...ALLOWED, ...PLANTED.map(([, ...files]) => files), closesTheCycle]);
});

test.each(PLANTED.map((row) => [row[0], row[1], row]))('%s catches %s', (_rule, _from, row) => {
  expect(found.filter((violation) => reports(violation, row))).toHaveLength(1);
});

test('nothing else is reported', () => {
  expect(found.filter((violation) => !PLANTED.some((row) => reports(violation, row)))).toEqual([]);
});

test('every rule has a planted breach', () => {
  const { forbidden } = createRequire(CONFIG)(CONFIG);
  expect(new Set(PLANTED.map(([rule]) => rule))).toEqual(
    new Set(forbidden.map(({ name }) => name)),
  );
});
