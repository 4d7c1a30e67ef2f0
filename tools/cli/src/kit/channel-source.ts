import type { ListedChannel } from '@afiya/contracts/releases/channels';

export const GENERATED = '// Written by `afiya kit types` from the live releases. Do not edit.';

const MAKERS = new Map([
  ['event', 'defineEvent'],
  ['slice', 'defineSlice'],
  ['slot', 'defineSlot'],
]);

interface Shape {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
}

class Inexpressible extends Error {}

// Every name and value is another team's text, and enters the source only as JSON.
const json = (value: unknown): string => JSON.stringify(value);
const keyOf = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : `[${json(name)}]`);

function unionOf(options: Shape[], indent: string): string {
  const others = options.filter(({ type }) => type !== 'null').map((one) => zodOf(one, indent));
  const union = others.length === 1 ? others.join('') : `z.union([${others.join(', ')}])`;
  return others.length < options.length ? `z.nullable(${union})` : union;
}

function objectOf({ properties, required, additionalProperties }: Shape, indent: string): string {
  if (!properties && typeof additionalProperties === 'object')
    return `z.record(z.string(), ${zodOf(additionalProperties, indent)})`;
  const fields = Object.entries(properties ?? {}).map(([name, shape]) => {
    const field = zodOf(shape, `${indent}  `);
    const value = required?.includes(name) ? field : `z.optional(${field})`;
    return `${indent}  ${keyOf(name)}: ${value},\n`;
  });
  return fields.length > 0 ? `z.object({\n${fields.join('')}${indent}})` : 'z.object({})';
}

/** The reverse of describing a channel: JSON Schema as calls of the shapes that a channel is given. */
function zodOf(shape: Shape, indent: string): string {
  const { type } = shape;
  if ('const' in shape || shape.enum) return `z.literal(${json(shape.enum ?? shape.const)})`;
  if (shape.anyOf) return unionOf(shape.anyOf, indent);
  if (Array.isArray(type)) {
    const options = type.map((one) => ({ ...shape, type: one }));
    return unionOf(options, indent);
  }
  if (type === 'object') return objectOf(shape, indent);
  if (type === 'array' && shape.items) return `z.array(${zodOf(shape.items, indent)})`;
  if (type === 'null') return 'z.literal(null)';
  if (type === 'integer') return 'z.number()';
  if (type === 'string' || type === 'number' || type === 'boolean') return `z.${type}()`;
  throw new Inexpressible('its schema has a part of no fixed type');
}

/** `cart:item-added` is `cartItemAdded`. One word alone takes its kind, so it is never a keyword. */
function identifierOf({ name, kind }: ListedChannel, taken: Set<string>): string {
  const words: string[] = name.match(/[a-z][a-z\d]*/gi) ?? [];
  if (kind === 'slice' || words.length < 2) words.push(kind);
  let identifier = words
    .map((word, at) => (at === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join('');
  while (taken.has(identifier)) identifier += '_';
  taken.add(identifier);
  return identifier;
}

function definitionOf(channel: ListedChannel, maker: string, taken: Set<string>): string {
  const { name, owner, kind, schema, initial } = channel;
  if (kind === 'slice' && initial === undefined)
    throw new Inexpressible('its release is too old to give its initial value');
  const fields = [
    `name: ${json(name)}`,
    `owner: ${json(owner)}`,
    `schema: (z) => ${zodOf(schema, '  ')}`,
    ...(kind === 'slice' ? [`initial: ${json(initial)}`] : []),
  ];
  const body = fields.map((field) => `  ${field},\n`).join('');
  return `export const ${identifierOf(channel, taken)} = ${maker}({\n${body}});\n`;
}

/** A module that defines one team's channels, so that a user gets their types and their checks. */
export function channelSource(channels: readonly ListedChannel[]): {
  source?: string;
  skipped: string[];
} {
  const taken = new Set(MAKERS.values());
  const makers = new Set<string>();
  const definitions: string[] = [];
  const skipped: string[] = [];
  for (const channel of channels) {
    const maker = MAKERS.get(channel.kind);
    if (!maker) continue;
    try {
      definitions.push(definitionOf(channel, maker, taken));
      makers.add(maker);
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      skipped.push(`${channel.name}: ${error.message}`);
    }
  }
  if (definitions.length === 0) return { skipped };
  const imports = `import { ${[...makers].sort().join(', ')} } from '@afiya/contracts/common/channels';`;
  return { source: [`${GENERATED}\n${imports}\n`, ...definitions].join('\n'), skipped };
}
