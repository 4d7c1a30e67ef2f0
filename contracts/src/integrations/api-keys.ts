import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { SCOPES, type Scope } from '../common/scopes';
import { nameField, nameParams, someOf } from './fields';

const apiKeySchema = z.object({
  name: z.string(),
  scopes: z.array(z.string()),
  /** Its last four characters, to tell it by. */
  ending: z.string(),
  created_at: z.string(),
  created_by: z.string(),
  /** To the minute. */
  last_used_at: z.nullable(z.string()),
});

export type ApiKey = z.infer<typeof apiKeySchema>;

export const createApiKey = defineEndpoint({
  method: 'POST',
  path: '/api/operator/api-keys',
  summary: 'Make an API key, which only this answer shows',
  access: 'operator',
  body: z.strictObject({
    name: nameField,
    scopes: someOf(Object.keys(SCOPES) as Scope[], 'Choose at least one scope'),
  }),
  response: z.object({ data: z.extend(apiKeySchema, { key: z.string() }) }),
});

export const listApiKeys = defineEndpoint({
  method: 'GET',
  path: '/api/operator/api-keys',
  summary: 'The API keys, without their secrets',
  access: 'operator',
  response: z.object({ data: z.array(apiKeySchema) }),
});

export const revokeApiKey = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/api-keys/:name',
  summary: 'Revoke an API key',
  access: 'operator',
  params: nameParams,
  response: z.object({ data: apiKeySchema }),
});
