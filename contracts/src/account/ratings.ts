import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idField, textField } from '../common/fields';
import { fieldMessage } from '../i18n/field-message';
import { linkToken } from './fields';
import { MAX_REVIEW_LENGTH } from './limits';

/** A delivered product, with the buyer's rating of it. */
export const rateableSchema = z.object({
  product: z.object({
    id: z.number(),
    name: z.string(),
    slug: z.string(),
    brand_name: z.string(),
    image_url: z.nullable(z.string()),
  }),
  rating: z.nullable(z.object({ stars: z.number(), text: z.string() })),
});

export type Rateable = z.infer<typeof rateableSchema>;

/** From the e-mail that follows a delivery. It covers that order alone, and needs no sign-in. */
const token = z.optional(linkToken);
/** With an order's number, `token` is that order's own. */
const order = z.optional(textField(100));
const CHOOSE_STARS = fieldMessage('Please choose from 1 to 5 stars');

export const listRateable = defineEndpoint({
  method: 'GET',
  path: '/api/ratings',
  summary: "The products delivered to the customer, or in the link's order",
  access: 'public',
  query: z.object({ token, order }),
  response: z.object({ data: z.array(rateableSchema) }),
});

export const rateProduct = defineEndpoint({
  method: 'PUT',
  path: '/api/ratings',
  summary: "Rate a delivered product, or change one's rating of it",
  access: 'public',
  body: z.object({
    token,
    order,
    product_id: idField,
    stars: z.int(CHOOSE_STARS).check(z.gte(1, CHOOSE_STARS), z.lte(5, CHOOSE_STARS)),
    text: z.nullish(textField(MAX_REVIEW_LENGTH)),
  }),
  response: z.object({ data: rateableSchema }),
});
