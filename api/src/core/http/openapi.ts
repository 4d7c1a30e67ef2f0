import * as z from 'zod/mini';
import { idempotencyKeyField } from '@afiya/contracts/common/idempotency';
import { refusalSchema } from '@afiya/contracts/common/refusal';
import { isAtLeast, STAFF_ROLES } from '@afiya/contracts/common/roles';
import type { Route } from './router';

const SECURITY = {
  public: [{}, { customer: [] }],
  customer: [{ customer: [] }],
  operator: [{ operator: [] }],
  deployer: [{ deployer: [] }],
  'release-keeper': [{ operator: [] }, { deployer: [] }],
  owner: [{ owner: [] }],
};

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description });

function jsonSchema(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.JSONSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // Answers gain fields over time, so the document must not forbid them.
    override: ({ jsonSchema: part }) => {
      if (io === 'output' && part.additionalProperties === false) delete part.additionalProperties;
    },
  });
  return rest;
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  schema: jsonSchema(idempotencyKeyField, 'input'),
};

const LOCALE = {
  name: 'locale',
  in: 'query',
  required: false,
  description: 'With `ar`, a shop that has Arabic answers in it. Anything else means English',
  schema: { type: 'string', examples: ['ar'] },
};

const isWorded = ({ access, path }: Route) =>
  (access === 'public' || access === 'customer') && path.startsWith('/api/');

const pathOf = (route: Route) => route.path.replace(/:(\w+)/g, '{$1}').replace(/\*$/, '{path}');

function parameters(route: Route): object[] {
  const params = route.params && jsonSchema(route.params, 'input');
  const query = route.query && jsonSchema(route.query, 'input');
  return [
    ...[...pathOf(route).matchAll(/{(\w+)}/g)].map(([, name = '']) => {
      const schema = params?.properties?.[name] ?? { type: 'string' };
      return { name, in: 'path', required: true, schema };
    }),
    ...Object.entries(query?.properties ?? {}).map(([name, schema]) => {
      return { name, in: 'query', required: query?.required?.includes(name) ?? false, schema };
    }),
    ...(isWorded(route) && !query?.properties?.locale ? [LOCALE] : []),
    ...(route.method !== 'GET' && 'response' in route ? [IDEMPOTENCY_KEY] : []),
  ];
}

function staffRoles({ access, role }: Route): object {
  if (access !== 'operator' && access !== 'release-keeper') return {};
  const roles = STAFF_ROLES.filter((each) => isAtLeast(each, role ?? 'manager'));
  return { description: `Staff roles that may call: ${roles.join(', ')}`, 'x-staff-roles': roles };
}

function operation(route: Route): object {
  const json = (schema: object) => ({ 'application/json': { schema } });
  const [sent, answered] =
    'response' in route
      ? [
          route.body && json(jsonSchema(route.body, 'input')),
          json(jsonSchema(route.response, 'output')),
        ]
      : [route.consumes && { [route.consumes]: {} }, { [route.produces]: {} }];
  return {
    summary: route.summary,
    ...staffRoles(route),
    security: [...SECURITY[route.access], ...(route.scope ? [{ key: [route.scope] }] : [])],
    parameters: parameters(route),
    requestBody: sent ? { required: true, content: sent } : undefined,
    responses: {
      200: { description: 'Done', content: answered },
      default: { description: 'Refused', content: json({ $ref: '#/components/schemas/Refusal' }) },
    },
  };
}

export function openApiDocument(routes: readonly Route[], publicUrl: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    (paths[pathOf(route)] ??= {})[route.method.toLowerCase()] = operation(route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Afiya', version: '1' },
    servers: [{ url: publicUrl }],
    paths,
    components: {
      schemas: { Refusal: jsonSchema(refusalSchema, 'output') },
      securitySchemes: {
        customer: bearer("A customer's token"),
        operator: bearer('The operator token or a staff token'),
        deployer: bearer('The operator token or a deploy token'),
        owner: bearer('The operator token'),
        key: bearer('An API key with the scope that the call names'),
      },
    },
  };
}
