export interface JsonSchema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | boolean;
}

function objectText({ properties = {}, required, additionalProperties }: JsonSchema): string {
  const fields = Object.entries(properties).map(
    ([name, field]) => `${name}${required?.includes(name) ? '' : '?'}: ${schemaText(field)}`,
  );
  if (typeof additionalProperties === 'object')
    fields.push(`[key: string]: ${schemaText(additionalProperties)}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : '{}';
}

/** A channel's schema on one line, as TypeScript would write its type. */
export function schemaText(schema: JsonSchema): string {
  const { type, anyOf, items = {} } = schema;
  if (anyOf) return anyOf.map(schemaText).join(' | ');
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if ('const' in schema) return JSON.stringify(schema.const);
  if (Array.isArray(type))
    return type.map((one) => schemaText({ ...schema, type: one })).join(' | ');
  if (type === 'array') return `Array<${schemaText(items)}>`;
  return type === 'object' ? objectText(schema) : (type ?? 'unknown');
}
