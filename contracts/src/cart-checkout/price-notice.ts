import type { CartNotice } from './cart';

/** Names a change of shelf price. `format` writes an amount in whichever unit the two are given. */
export function priceNotice(
  name: string,
  before: number,
  now: number,
  format: (amount: number) => string,
): CartNotice {
  const way = now > before ? 'up' : 'down';
  const message = `The price of ${name} has gone ${way} from ${format(before)} to ${format(now)}`;
  return { code: 'price_changed', message };
}
