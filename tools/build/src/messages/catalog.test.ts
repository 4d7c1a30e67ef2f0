import { compileCatalog } from '../../messages/catalog.js';

const entry = (id: string, text: string) => `msgid "${id}"\nmsgstr "${text}"\n\n`;
const compile = (source: string) => compileCatalog(source, 'ar.po');

test('a file saved on Windows compiles, and empty or fuzzy messages stay in English', () => {
  const source = `\uFEFF${entry('Hi {name}', 'مرحبًا {name}')}${entry('Empty', '')}#, fuzzy\n${entry('Unsure', 'ربما')}`;
  expect(compile(source.replaceAll('\n', '\r\n')).ar).toEqual({
    'Hi {name}': ['مرحبًا ', ['name']],
  });
});

test.each([
  [entry('Hi {name}', 'مرحبًا {name'), /message "Hi \{name\}"/],
  [entry('Hi {name}', 'مرحبًا {nmae}'), /message "Hi \{name\}": It has \{nmae\}/],
  [entry('Hi {name}', 'مرحبًا'), /It lacks \{name\}/],
  [entry('See <a>this</a>', 'انظر <a>هذا'), /It lacks <\/a>/],
  [entry('{n, plural, other {#}}', '{n, plural, one {واحد}}'), /needs an "other" form/],
  [entry('On {day}', 'في {day, date}'), /Format \{day\} in code/],
  [entry('Twice', 'أ') + entry('Twice', 'ب'), /Duplicate msgid.*Twice/],
  ['msgid "Open\nmsgstr "أ"\n', /ar\.po is not a valid PO file\. Line 1 /],
])('a malformed file is refused with its cause: %#', (source, cause) =>
  expect(() => compile(source)).toThrow(cause),
);
