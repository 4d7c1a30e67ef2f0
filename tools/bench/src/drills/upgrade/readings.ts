import { accepted, bearer, type Call } from '../http-calls';
import type { Trade } from './old-trade';

/** What a shop says of its trade, to those who were signed in before the upgrade. */
export async function readTrade(call: Call, { goods, tokens }: Trade): Promise<object> {
  const paths = {
    customer: ['orders', 'subscriptions', 'me'],
    staff: ['orders', 'staff', 'coupons', 'sales', `products/${goods.productId}`].map(
      (path) => `operator/${path}`,
    ),
  };
  const readings: Record<string, unknown> = {};
  for (const who of ['customer', 'staff'] as const)
    for (const path of paths[who])
      readings[path] = accepted(
        await call('GET', `/api/${path}`, { headers: bearer(tokens[who]) }),
      );
  return readings;
}

/** A product's `version` is a hash of its fields, and a document's `url` has a token for each browser. */
const MAY_CHANGE = /\.version$|\.documents\.\d+\.url$/;

/** Each value of the old answers that the new ones lack. New fields are no loss. */
export function lossesIn(old: unknown, now: unknown, path = ''): string[] {
  if (typeof old !== 'object' || old === null || typeof now !== 'object' || now === null)
    return old === now || MAY_CHANGE.test(path)
      ? []
      : [`${path}: ${JSON.stringify(old)} became ${JSON.stringify(now)}`];
  return Object.entries(old).flatMap(([key, value]) =>
    lossesIn(value, (now as Record<string, unknown>)[key], `${path}.${key}`),
  );
}
