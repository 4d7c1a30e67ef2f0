/** The part of JSON Schema that a channel's shapes produce. */
export interface Shape {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
}

function alternativesOf(shape: Shape): Shape[] {
  if (shape.anyOf) return shape.anyOf.flatMap(alternativesOf);
  if (shape.enum) return shape.enum.map((value) => ({ type: typeOf(value), const: value }));
  return Array.isArray(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : [shape];
}

const typeOf = (value: unknown): string => (value === null ? 'null' : typeof value);

function inWords(shape: Shape): string {
  return 'const' in shape ? JSON.stringify(shape.const) : String(shape.type ?? 'anything');
}

function fieldMismatch(sent: Shape, read: Shape, path: string): string | undefined {
  for (const [name, readField] of Object.entries(read.properties ?? {})) {
    const at = path ? `${path}.${name}` : name;
    const sentField = sent.properties?.[name];
    if (read.required?.includes(name) && !sent.required?.includes(name)) {
      return `${at} is needed but ${sentField ? 'may be left out' : 'is not sent'}`;
    }
    const mismatch = sentField && schemaMismatch(sentField, readField, at);
    if (mismatch) return mismatch;
  }
  const [sentRest, readRest] = [sent.additionalProperties, read.additionalProperties];
  if (typeof sentRest !== 'object' || typeof readRest !== 'object') return undefined;
  return schemaMismatch(sentRest, readRest, `${path}.*`);
}

/**
 * Why some value that fits `sent` would not fit `read`, or undefined if every one does. Readers ignore
 * unknown fields, so adding a field is safe; removing one, or widening its type, is not.
 */
export function schemaMismatch(sent: Shape, read: Shape, path = ''): string | undefined {
  const accepted = alternativesOf(read);
  for (const option of alternativesOf(sent)) {
    const alike = accepted.filter(
      (other) =>
        (other.type === undefined || other.type === option.type) &&
        (!('const' in other) || other.const === option.const),
    );
    if (alike.length === 0) {
      const expected = accepted.map(inWords).join(' or ');
      return `${path || 'the value'} is read as ${expected} but may be ${inWords(option)}`;
    }
    const mismatches = alike.map((other) =>
      option.type === 'array'
        ? schemaMismatch(option.items ?? {}, other.items ?? {}, `${path}[]`)
        : fieldMismatch(option, other, path),
    );
    if (mismatches.every(Boolean)) return mismatches[0];
  }
  return undefined;
}
