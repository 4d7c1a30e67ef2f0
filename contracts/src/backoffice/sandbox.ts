import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';

const upTo = (max: number) => z.int().check(z.gte(0), z.lte(max));

export const faultsSchema = z.partial(
  z.strictObject({
    /** `reorder` holds webhooks until the faults next change, then sends the newest first. */
    webhooks: z.enum(['drop', 'reorder']),
    webhook_delay_ms: upTo(60_000),
    webhook_repeats: upTo(10),
    /** `fail` answers 500; `hang` never answers; `lose_answer` does the work, then answers 500; `refuse` says that the payment is disputed; `unauthorised` and `forbidden` answer 401 and 403. */
    calls: z.enum(['fail', 'hang', 'lose_answer', 'refuse', 'unauthorised', 'forbidden']),
    /** `pending` holds card refunds until the faults next change. They then succeed, or with `fail` they fail. */
    refunds: z.enum(['pending', 'fail']),
    /** Limits `calls` to those whose method and path contain this. */
    calls_matching: z.string(),
    /** What the bank says to every charge of a saved card. */
    saved_cards: z.enum(['decline', 'authenticate']),
  }),
);

export type Faults = z.infer<typeof faultsSchema>;

export const setSandboxFaults = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/sandbox/faults',
  summary:
    "Make this process's payment stand-ins misbehave; an empty body mends them. Sandbox only",
  access: 'operator',
  body: faultsSchema,
  response: z.object({ data: faultsSchema }),
});
