import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';

const missSchema = z.object({ text: z.string(), count: z.number(), last_at: z.string() });

const answer = z.object({ data: z.array(missSchema) });

export const listEmptySearches = defineEndpoint({
  method: 'GET',
  path: '/api/operator/search/misses',
  summary: 'The commonest recent searches that still find nothing',
  access: 'operator',
  response: answer,
});

export const listMissingPages = defineEndpoint({
  method: 'GET',
  path: '/api/operator/redirects/misses',
  summary: 'The commonest recent addresses that still answer 404',
  access: 'operator',
  response: answer,
});

export type Miss = z.infer<typeof missSchema>;
