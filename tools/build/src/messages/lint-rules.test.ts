import { Linter } from 'eslint';
import { logicalCss } from '../../eslint/logical-css.js';
import { noBareText, noMissingTranslation } from '../../eslint/translated.js';

function problems(rule: any, code: string): number {
  const config = {
    files: ['**/*.jsx'],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    plugins: { afiya: { rules: { rule } } },
    rules: { 'afiya/rule': 'error' as const },
  };
  const found = new Linter().verify(code, config, `${process.cwd()}/shared-ui/src/sample.jsx`);
  expect(found.filter(({ fatal }) => fatal)).toEqual([]);
  return found.length;
}

test.each([
  ['<p>hello</p>', 1],
  ['<img alt="a cart" />', 1],
  ["<p>{ok ? 'yes' : t('no')}</p>", 1],
  ['show({ message: `Added ${name}` })', 1],
  ["rows = [['VAT included', vat]]", 1],
  ["<p className='wide'>{t('Close')} · {count}</p>", 0],
  ["if (key === 'Enter') throw new Error('Not here')", 0],
])('bare text in %s: %i', (code, count) => expect(problems(noBareText, code)).toBe(count));

test.each([
  ["t('Close')", 0],
  ["t('Nobody has translated this')", 1],
])('missing Arabic in %s: %i', (code, count) =>
  expect(problems(noMissingTranslation, code)).toBe(count),
);

test.each([
  ['({ marginLeft: 0, right: 0 })', 2],
  ["({ textAlign: 'left' })", 1],
  ["({ padding: '0 4px 0 16px' })", 1],
  ["({ padding: '0 4px 8px', marginInlineStart: 0, borderRadius: '8px 8px 0 0' })", 0],
])('physical styles in %s: %i', (code, count) => expect(problems(logicalCss, code)).toBe(count));
