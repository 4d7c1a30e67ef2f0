import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';

export const removeDemo = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/demo',
  summary: "Take the demo's products and codes out. Orders and settings stay",
  access: 'operator',
  response: z.object({ products: z.number(), codes: z.number() }),
});
