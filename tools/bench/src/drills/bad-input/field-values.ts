import type { Random } from '../seeded-random';
import type { Schema } from './openapi';

/** Real values for a field, by its name. */
export type Known = (name: string) => unknown[] | undefined;

// None of these holds a URL or a host, so the shop is given nothing to fetch.
// prettier-ignore
const ODD_TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud800', 'x\udfffy', '\uffff', '\u202e', '\r\nx-header: 1', '\t\n', 'عسل سدر', '👩‍👩‍👧', 'İß',
  '%', '%00', '_%\\', '\\', "'", '"', '\\u0000', '<b>&', '{}', '{a,"}', '$1', '$&', '(*[', '=1+1', '-', '@',
  '__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', '0', '1.5', '1e3', '0x10', '٣', '2147483648', '9'.repeat(30),
  '0000-00-00', '0000-01-01', '0001-01-01', '9999-12-31', '2027-02-30', '2027-13-01', '+275760-09-13', '2027-01-01T25:00:00Z',
  '00000000-0000-0000-0000-000000000000', 'a'.repeat(256), 'é'.repeat(1500), 'a '.repeat(2000), 'a'.repeat(70_000),
];
// prettier-ignore
const ODD_NUMBERS = [
  0, -1, 0.001, 0.005, 1.5, 100, 999, 1000, 32_768, 21_474_836.48, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 2 ** 53, 1e21, 1e308, 5e-324,
];
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
const ODD_SHAPES = [
  null,
  undefined,
  true,
  [],
  {},
  [null],
  [[]],
  { length: 1e9 },
  { toString: 1 },
  nested(40),
];

const typeOf = ({ type }: Schema) => [type].flat()[0];

/** A value that the schema accepts, and a real one where the field's name has any. */
export function validValue(schema: Schema, name: string, known: Known, random: Random): unknown {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices)
    return validValue(
      random.oneIn(5) ? random.pick(choices) : (choices[0] ?? {}),
      name,
      known,
      random,
    );
  if ('const' in schema) return schema.const;
  const type = typeOf(schema);
  if (type === 'array') {
    const length = Math.max(schema.minItems ?? 0, random.pick([0, 1, 1, 1, 2]));
    return Array.from({ length }, () =>
      validValue(schema.items ?? {}, name.replace(/s$/, ''), known, random),
    );
  }
  if (type === 'object') {
    const fields = Object.entries(schema.properties ?? {});
    return Object.fromEntries(
      fields
        .filter(
          ([key]) => schema.required?.includes(key) || random.oneIn(fields.length > 6 ? 4 : 2),
        )
        .map(([key, field]) => [key, validValue(field, key, known, random)]),
    );
  }
  if (type === 'null') return null;
  const real = known(name);
  if (real?.length) return random.pick(real);
  if (schema.enum) return random.pick(schema.enum);
  if (type === 'boolean') return random.oneIn(2);
  if (type === 'integer' || type === 'number')
    return Math.max(schema.minimum ?? 1, 1 + random.below(3));
  if (schema.format === 'date' || /(_on|^from|^to)$/.test(name))
    return `2027-0${1 + random.below(9)}-15`;
  return `word${random.below(1000)}`.padEnd(schema.minLength ?? 0, 'x');
}

/** Mostly of the right type and at or past its limits, since that gets furthest. */
function odd(value: unknown, schema: Schema, random: Random): unknown {
  if (random.oneIn(4))
    return random.pick(random.pick<unknown[]>([ODD_SHAPES, ODD_TEXTS, ODD_NUMBERS]));
  const { minimum = 0, maximum = 2 ** 31, maxLength = 300, maxItems = 300 } = schema;
  if (typeof value === 'number')
    return random.pick([...ODD_NUMBERS, minimum, minimum - 1, maximum, maximum + 1]);
  if (Array.isArray(value))
    return Array(random.pick([0, 2, maxItems, maxItems + 1])).fill(value[0]);
  if (typeof value !== 'string') return random.pick(ODD_SHAPES);
  const text = random.pick(ODD_TEXTS);
  const longest = random.pick(['a', 'ع', '👩']).repeat(Math.min(maxLength, 20_000));
  return random.pick([text, text, text, value + text, text + value, longest]);
}

/** The value with one part of it, at any depth, made odd. */
export function withInvalidPart(value: unknown, given: Schema, random: Random): unknown {
  const schema = (given.anyOf ?? given.oneOf)?.[0] ?? given;
  if (typeof value !== 'object' || value === null || random.oneIn(Array.isArray(value) ? 3 : 15))
    return odd(value, schema, random);
  if (Array.isArray(value))
    return [
      withInvalidPart(value[0], schema.items ?? {}, random),
      ...(value.slice(1) as unknown[]),
    ];
  const keys = Object.keys(value);
  const key = keys.length === 0 || random.oneIn(20) ? random.pick(ODD_TEXTS) : random.pick(keys);
  const field = new Map(Object.entries(value)).get(key) as unknown;
  return { ...value, [key]: withInvalidPart(field, schema.properties?.[key] ?? {}, random) };
}
