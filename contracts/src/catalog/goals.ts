import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { collectionSchema } from './product';

export const listGoals = defineEndpoint({
  method: 'GET',
  path: '/api/goals',
  summary: 'Goals that have products, in the merchant’s order',
  access: 'public',
  response: z.object({ data: z.array(collectionSchema) }),
});

export const getGoal = defineEndpoint({
  method: 'GET',
  path: '/api/goals/:key',
  summary: 'One goal, by slug or id',
  access: 'public',
  params: z.object({ key: z.string() }),
  response: z.object({ data: collectionSchema }),
});
