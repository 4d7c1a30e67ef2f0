import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { idParams } from './fields';

const reviewSchema = z.object({
  id: z.number(),
  product: z.object({ id: z.number(), name: z.string() }),
  author: z.string(),
  stars: z.number(),
  text: z.string(),
  rated_at: z.string(),
  hidden: z.boolean(),
});

export type ManagedReview = z.infer<typeof reviewSchema>;

export const listReviews = defineEndpoint({
  method: 'GET',
  path: '/api/operator/reviews',
  summary: 'Every rating, newest first. `q` looks in products, authors and texts',
  access: 'operator',
  query: z.object({
    ...pagingQuery,
    q: z.optional(textField(200)),
    view: z.optional(z.enum(['shown', 'hidden'])),
  }),
  response: z.object({ data: z.array(reviewSchema), meta: pageMetaSchema }),
});

export const setReviewHidden = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/reviews/:id',
  summary: "Hide a review and leave it out of its product's average, or show it again",
  access: 'operator',
  params: idParams,
  body: z.strictObject({ hidden: z.boolean() }),
  response: z.object({ data: reviewSchema }),
});
