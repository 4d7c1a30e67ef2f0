import * as z from 'zod/mini';

/** The body of every 4xx and 5xx. `code` is stable; `message` can be shown to a shopper. */
export const refusalSchema = z.object({
  code: z.string(),
  message: z.string(),
  errors: z.optional(z.record(z.string(), z.array(z.string()))),
  /** Only when an idempotency key comes back with another request. Null if it may not be shown. */
  first_answer: z.optional(z.unknown()),
});

export type RefusalBody = z.infer<typeof refusalSchema>;
