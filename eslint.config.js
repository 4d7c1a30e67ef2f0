import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browserFloor } from './tools/build/eslint/browser-floor.js';

import { logicalCss } from './tools/build/eslint/logical-css.js';
import { noBareText, noMissingTranslation } from './tools/build/eslint/translated.js';

const tests = ['**/*.test.{ts,tsx}', 'e2e/**'];

const afiya = {
  rules: {
    'browser-floor': browserFloor,
    'logical-css': logicalCss,
    'no-bare-text': noBareText,
    'no-missing-translation': noMissingTranslation,
  },
};

export default ts.config(
  {
    ignores: [
      '**/dist/',
      '**/.turbo/',
      '.data/',
      'coverage/',
      'e2e/.results/',
      'e2e/fixtures/released-remote/',
    ],
  },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { afiya },
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{*,examples/*,tools/*}/src/**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: ['{shell,platform,shared-ui,mfe-*,examples/*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['mfe-*/src/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@afiya/contracts/cart-checkout/vocabulary',
          importNames: ['PROVIDER', 'PROVIDER_NAMES', 'ProviderId'],
          message: "A remote knows no payment provider. Use the payment's kind and label.",
        },
      ],
    },
  },
  {
    files: ['{platform,shared-ui,mfe-*,examples/*}/src/**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
          message: 'On the server, all shoppers share module-level state. Keep it in a slice.',
        },
        {
          selector: 'JSXAttribute[name.name="style"]',
          message:
            "The content policy blocks a style attribute in the server's markup. Use a styled component.",
        },
      ],
    },
  },
  {
    files: ['{contracts,shell,platform,shared-ui,mfe-*,examples/*}/src/**/*.{ts,tsx}'],
    ignores: [...tests, 'shell/src/server/**', '**/testing/**'],
    rules: { 'afiya/browser-floor': 'error' },
  },
  {
    files: ['{shell,platform,shared-ui,mfe-*,examples/*}/src/**/*.{ts,tsx}'],
    ignores: [
      ...tests,
      'shell/src/{server,outline}/**',
      'shell/src/language/{main.ts,language-links.tsx}',
      'mfe-backoffice/**',
      '**/testing/**',
    ],
    rules: { 'afiya/no-bare-text': 'error', 'afiya/logical-css': 'error' },
  },
  {
    files: ['{*,examples/*}/src/**/*.{ts,tsx}'],
    ignores: [...tests, '**/testing/**'],
    rules: { 'afiya/no-missing-translation': 'error' },
  },
  {
    files: tests,
    languageOptions: { globals: globals.jest },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Playwright reads a fixture's needs from its first parameter, even when there are none.
      'no-empty-pattern': 'off',
    },
  },
);
