import * as z from 'zod/mini';
import { MAX_REVIEW_LENGTH } from '../account/limits';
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
  /** The shop's public answer. */
  reply: z.optional(z.object({ text: z.string(), at: z.string() })),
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

export const setReviewReply = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/reviews/:id/reply',
  summary: "Answer a review on its product's page, or change the answer",
  access: 'operator',
  params: idParams,
  body: z.strictObject({ text: textField(MAX_REVIEW_LENGTH, 'Write a reply') }),
  response: z.object({ data: reviewSchema }),
});

export const removeReviewReply = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/reviews/:id/reply',
  summary: "Take the shop's answer off a review",
  access: 'operator',
  params: idParams,
  response: z.object({ data: reviewSchema }),
});
