import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { nameField, nameParams, urlField } from './fields';

const serviceSchema = z.object({ name: z.string(), url: z.string(), created_at: z.string() });

export type Service = z.infer<typeof serviceSchema>;

export const addService = defineEndpoint({
  method: 'POST',
  path: '/api/operator/services',
  summary: "Put a team's service behind /api/ext/NAME",
  access: 'owner',
  body: z.strictObject({
    name: nameField,
    url: urlField.check(z.refine((url) => !url.includes('?'), 'Must have no query')),
    /** Moves a service of that name to this address. */
    replace: z.optional(z.boolean()),
  }),
  response: z.object({ data: serviceSchema }),
});

export const listServices = defineEndpoint({
  method: 'GET',
  path: '/api/operator/services',
  summary: "The teams' services",
  access: 'operator',
  response: z.object({ data: z.array(serviceSchema) }),
});

export const removeService = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/services/:name',
  summary: "Stop forwarding to a team's service",
  access: 'owner',
  params: nameParams,
  response: z.object({ data: serviceSchema }),
});

export const rotateSigningKey = defineEndpoint({
  method: 'POST',
  path: '/api/operator/signing-key/rotate',
  summary: "Replace the key that signs shoppers' identities for services",
  access: 'owner',
  response: z.object({ data: z.object({ kid: z.string() }) }),
});
