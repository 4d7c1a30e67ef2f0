import * as z from 'zod/mini';

/** Dirhams with at most two decimals. Do sums in fils: see `./amounts`. */
export const moneySchema = z.object({ amount: z.number(), currency: z.literal('AED') });

export type Money = z.infer<typeof moneySchema>;
