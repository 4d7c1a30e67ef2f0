import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import * as z from 'zod/mini';

const rewardSchema = z.object({ points: z.number(), dirhams: z.number() });

const accountSchema = z.object({
  balance: z.number(),
  /** From orders that are not delivered yet. */
  expected: z.number(),
  rewards: z.array(rewardSchema),
  /** Those that no order has used. */
  codes: z.array(z.object({ code: z.string(), dirhams: z.number(), ready: z.boolean() })),
  history: z.array(
    z.object({
      kind: z.enum(['earned', 'expected', 'spent']),
      reference: z.string(),
      at: z.string(),
      points: z.number(),
      taken_back: z.number(),
    }),
  ),
});

export type Reward = z.infer<typeof rewardSchema>;
export type Account = z.infer<typeof accountSchema>;

export const listRewards = defineEndpoint({
  method: 'GET',
  path: '/api/ext/loyalty/rewards',
  summary: 'What points can be spent on',
  access: 'public',
  response: z.object({ rewards: z.array(rewardSchema) }),
});

export const getAccount = defineEndpoint({
  method: 'GET',
  path: '/api/ext/loyalty/points',
  summary: "The shopper's points, codes and history",
  access: 'customer',
  response: accountSchema,
});

export const redeem = defineEndpoint({
  method: 'POST',
  path: '/api/ext/loyalty/redemptions',
  summary: 'Spend points on a code that works once',
  access: 'customer',
  body: z.object({ points: z.number() }),
  response: accountSchema,
});
