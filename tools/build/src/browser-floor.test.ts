import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { browserFloor } from '../eslint/browser-floor.js';

const TOO_NEW = [
  '[1].toSorted();',
  '([1] as readonly number[]).toReversed();',
  '[1].with(0, 2);',
  "document.querySelector('form')?.requestSubmit();",
  'document.body.showPopover();',
  'document.body.checkVisibility();',
  "URL.canParse('a');",
  'AbortSignal.timeout(1);',
  'new URLSearchParams().size;',
  'requestIdleCallback(() => {});',
  'window.requestIdleCallback(() => {});',
  "new CompressionStream('gzip');",
];
const FINE = [
  '[1].at(-1);',
  "structuredClone(new BroadcastChannel('a').name);",
  '({ with: () => 1 }).with();',
  'document.body.showPopover?.();',
  "typeof requestIdleCallback === 'function';",
];

test('the linter refuses exactly what the oldest browsers lack', () => {
  const folder = mkdtempSync(join(tmpdir(), 'afiya-floor-'));
  const lines = [...TOO_NEW, ...FINE];
  const compilerOptions = { strict: true, lib: ['ES2023', 'DOM'], types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, 'sample.ts'), lines.join('\n'));
  const config = {
    files: ['*.ts'],
    languageOptions: {
      parser: ts.parser,
      parserOptions: { project: true, tsconfigRootDir: folder },
    },
    plugins: { afiya: { rules: { floor: browserFloor } } },
    rules: { 'afiya/floor': 'error' },
  };
  const messages = new Linter({ cwd: folder }).verify(
    lines.join('\n'),
    config,
    join(folder, 'sample.ts'),
  );
  rmSync(folder, { recursive: true });
  expect(messages.map(({ line }) => lines[line - 1])).toEqual(TOO_NEW);
}, 60_000);
