import { tooNewSyntax } from './syntax-floor';

test.each([
  ['class A { static { b(); } }', /static block/],
  ['a.split(/(?<=,)/)', /lookbehind/],
  ['a.split(/(?<!,)b/)', /lookbehind/],
  ['a.match(/[\\p{L}--a]/v)', /newer than ES2022/],
  ['{ using file = open(); }', /newer than ES2022/],
])('%s is too new', (code, cause) => {
  expect(tooNewSyntax(code)).toMatch(cause);
});

test.each(['class A { #b = c?.d ?? 1; static e = 2; }', 'a ||= /(?<name>b)\\(?<=/', '"(?<=a)"'])(
  '%s is old enough',
  (code) => expect(tooNewSyntax(code)).toBeUndefined(),
);
