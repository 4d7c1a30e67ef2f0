import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';

const ALLOWED = [
  ['mfe-a/src/pages/one.ts', 'mfe-a/src/features/list/list.ts'],
  ['mfe-a/src/pages/two.ts', 'platform/src/index.ts'],
  ['mfe-a/src/features/list/card.ts', 'mfe-a/src/features/list/list.ts'],
  ['api/src/modules/orders/place.ts', 'api/src/modules/carts/index.ts'],
  ['api/src/modules/carts/index.ts', 'api/src/modules/carts/tables.ts'],
  ['shell/src/server/page.ts', 'shared-ui/src/index.ts'],
];

const PLANTED = [
  ['front-ends-stand-apart', 'mfe-a/src/reach.ts', 'mfe-b/src/cart.ts'],
  ['shell-names-no-remote', 'shell/src/reach.ts', 'mfe-b/src/cart.ts'],
  ['api-imports-no-front-end', 'api/src/reach.ts', 'shared-ui/src/index.ts'],
  ['foundations-import-nothing', 'shared-ui/src/price.ts', 'contracts/src/money.ts'],
  ['only-contracts', 'e2e/reach.ts', 'api/src/shop.ts'],
  ['features-stand-apart', 'mfe-a/src/features/search/box.ts', 'mfe-a/src/features/list/list.ts'],
  ['remotes-get-their-host', 'mfe-a/src/own-host.ts', 'platform/src/host/index.ts'],
  [
    'api-modules-by-their-index',
    'api/src/modules/orders/peek.ts',
    'api/src/modules/carts/tables.ts',
  ],
  ['api-modules-by-their-index', 'api/src/peek.ts', 'api/src/modules/carts/tables.ts'],
  ['server-code-stays-on-the-server', 'shell/src/browser/leak.ts', 'shell/src/server/config.ts'],
  ['no-tests-in-the-product', 'api/src/cheat.ts', 'api/src/testing/test-shop.ts'],
  ['no-cycles', 'platform/src/egg.ts', 'platform/src/hen.ts'],
];

test('the import rules catch each planted violation, and nothing else', () => {
  const root = mkdtempSync(join(tmpdir(), 'afiya-rules-'));
  const imports = [
    ...ALLOWED,
    ...PLANTED.map(([, ...pair]) => pair),
    ['platform/src/hen.ts', 'platform/src/egg.ts'],
  ];
  for (const file of imports.flat()) {
    const targets = imports
      .filter(([from]) => from === file)
      .map(([, to]) => relative(dirname(file), to));
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), targets.map((to) => `import './${to}';`).join('\n'));
  }

  const rules = resolve('.dependency-cruiser.cjs');
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/.bin/depcruise'), '--config', rules, '--output-type', 'json', '.'],
    { cwd: root, encoding: 'utf8' },
  );
  rmSync(root, { recursive: true });

  const found = JSON.parse(stdout).summary.violations.map(({ rule, from, to }) => [
    rule.name,
    from,
    to,
  ]);
  expect(found.sort()).toEqual([...PLANTED].sort());
});
