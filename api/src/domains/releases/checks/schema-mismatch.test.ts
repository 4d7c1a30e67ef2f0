import fc from 'fast-check';
import * as z from 'zod/mini';
import { schemaMismatch } from './schema-mismatch';

const mismatch = (sent, read) =>
  schemaMismatch(
    z.toJSONSchema(sent, { io: 'input' }) as any,
    z.toJSONSchema(read, { io: 'input' }) as any,
  );
const { object, string, number, optional, nullable, array, literal, record } = z;

test.each([
  ['a new field', object({ a: string(), b: number() }), object({ a: string() }), undefined],
  ['an optional field not sent yet', object({}), object({ a: optional(string()) }), undefined],
  ['a narrower type', object({ a: literal('x') }), object({ a: nullable(string()) }), undefined],
  ['a removed field', object({}), object({ a: string() }), 'a is needed but is not sent'],
  [
    'a field made optional',
    object({ a: optional(string()) }),
    object({ a: string() }),
    'a is needed but may be left out',
  ],
  [
    'a changed type',
    object({ a: string() }),
    object({ a: number() }),
    'a is read as number but may be string',
  ],
  [
    'a new null',
    object({ a: nullable(number()) }),
    object({ a: number() }),
    'a is read as number but may be null',
  ],
  ['a new value', literal(['x', 'y']), literal('x'), 'the value is read as "x" but may be "y"'],
  [
    "a record's values",
    record(string(), string()),
    record(string(), number()),
    '.* is read as number but may be string',
  ],
  [
    'a change deep in a list',
    object({ items: array(nullable(object({ id: string() }))) }),
    object({ items: array(nullable(object({ id: number() }))) }),
    'items[].id is read as number but may be string',
  ],
])('%s', (_, sent, read, expected) => {
  expect(mismatch(sent, read)).toBe(expected);
});

/** A schema, with the values that fit it. */
const { shape } = fc.letrec<any>((tie) => ({
  shape: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(
      [string(), fc.constantFrom('x', 'y')],
      [number(), fc.nat()],
      [literal('x'), fc.constant('x')],
    ),
    tie('shape').map(([schema, values]) => [nullable(schema), fc.option(values)]),
    tie('shape').map(([schema, values]) => [array(schema), fc.array(values, { maxLength: 2 })]),
    tie('shape').map(([schema, values]) => [object({ a: schema }), fc.record({ a: values })]),
    tie('shape').map(([schema, values]) => [
      object({ a: optional(schema) }),
      fc.record({ a: values }, { requiredKeys: [] }),
    ]),
  ),
}));

test('a schema suits itself, and whatever is let through can be read', () => {
  fc.assert(
    fc.property(shape, shape, ([sent, values], [read]) => {
      expect(mismatch(sent, sent)).toBeUndefined();
      if (mismatch(sent, read)) return;
      for (const value of fc.sample(values, 10)) expect(read.safeParse(value).success).toBe(true);
    }),
    { numRuns: 500 },
  );
});
