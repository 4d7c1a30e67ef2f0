export interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  format?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

interface Described {
  security: Record<string, unknown>[];
  parameters: { name: string; in: 'path' | 'query'; required: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema?: Schema }> };
}

export interface OpenApi {
  paths: Record<string, Record<string, Described>>;
}

export interface Operation {
  method: string;
  path: string;
  /** The names of the security schemes, with `guest` for none. */
  access: string[];
  params: Schema;
  query: Schema;
  contentType?: string;
  body?: Schema;
}

function objectOf({ parameters }: Described, place: string): Schema {
  const here = parameters.filter((each) => each.in === place);
  return {
    type: 'object',
    properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
    required: here.filter(({ required }) => required).map(({ name }) => name),
  };
}

export const operationsOf = ({ paths }: OpenApi): Operation[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => {
      const [contentType, content] = Object.entries(described.requestBody?.content ?? {})[0] ?? [];
      return {
        method: method.toUpperCase(),
        path,
        access: described.security.map((scheme) => Object.keys(scheme)[0] ?? 'guest'),
        params: objectOf(described, 'path'),
        query: objectOf(described, 'query'),
        contentType,
        body: content?.schema,
      };
    }),
  );
