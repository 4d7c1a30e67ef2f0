/** The part of JSON Schema that channels and answers are compared by. */
export interface Shape {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  allOf?: Shape[];
  $ref?: string;
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
}

function alternativesOf(shape: Shape): Shape[] {
  const union = shape.anyOf ?? shape.oneOf;
  if (union) return union.flatMap(alternativesOf);
  if (shape.enum) return shape.enum.map((value) => ({ type: typeOf(value), const: value }));
  return Array.isArray(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : [shape];
}

const typeOf = (value: unknown): string => (value === null ? 'null' : typeof value);

function isOfType({ type, const: value }: Shape, wanted: Shape['type']): boolean {
  if (wanted === 'number' && type === 'integer') return true;
  if (wanted === 'integer' && Number.isInteger(value)) return true;
  return wanted === undefined || wanted === type;
}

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
  const unread = Object.keys(sent.properties ?? {}).find((name) => !read.properties?.[name]);
  if (readRest === false && unread)
    return `${path ? `${path}.` : ''}${unread} is sent but is refused as unknown`;
  if (typeof sentRest !== 'object' || typeof readRest !== 'object') return undefined;
  return schemaMismatch(sentRest, readRest, `${path}.*`);
}

/**
 * Why some value that fits `sent` would not fit `read`, or undefined if every one does. Readers ignore
 * unknown fields, so adding a field is safe; removing one, or widening its type, is not.
 */
export function schemaMismatch(sent: Shape, read: Shape, path = ''): string | undefined {
  if (read.allOf) return read.allOf.map((part) => schemaMismatch(sent, part, path)).find(Boolean);
  const accepted = alternativesOf(read);
  for (const option of alternativesOf(sent)) {
    // A shape that holds itself is not followed.
    if (option.$ref) continue;
    const alike = accepted.filter(
      (other) =>
        isOfType(option, other.type) && (!('const' in other) || other.const === option.const),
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
