import * as z from 'zod/mini';

/** The body of every 4xx and 5xx. `code` is stable; `message` can be shown to a shopper. */
export const refusalSchema = z.object({
  code: z.string(),
  message: z.string(),
  errors: z.optional(z.record(z.string(), z.array(z.string()))),
});

export type RefusalBody = z.infer<typeof refusalSchema>;
