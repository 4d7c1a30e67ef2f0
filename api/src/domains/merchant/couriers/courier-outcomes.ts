import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';

// What a courier's word means for an order. Nothing here reads or writes.

export type Outcome = Extract<
  OrderStatus,
  'dispatched' | 'delivered' | 'delivery_failed' | 'returned'
>;

/** The first that matches counts. A parcel on its way back is not yet in stock. */
const WORDS: [RegExp, Outcome][] = [
  [
    /\b(rto|rts|return\w*)\b.*\b(initiated|progress|transit|pending|requested|scheduled)\b|\b(returning|to be returned|being returned|(out|ready) for return)\b/,
    'delivery_failed',
  ],
  [
    /^(rto|rts)( (delivered|completed?|received))?$|^return(ed)?( (to|back to) (the )?(origin|sender|shipper|merchant|seller|shop|store|client))?$|^delivered to (the )?(origin|sender|shipper)$/,
    'returned',
  ],
  [
    /^(un|not )delivered\b|\b(failed|refused|rejected|unsuccessful|unreachable|no answer|no response)\b|^(delivery )?attempted\b/,
    'delivery_failed',
  ],
  [
    /^(shipment |successfully )?delivered( successfully| to (the )?(customer|consignee|recipient))?$/,
    'delivered',
  ],
  [
    /^(shipment )?(in transit|out for delivery|picked up|shipped|dispatched|on the way|created|booked)$|^$/,
    'dispatched',
  ],
];

export function outcomeOf(typed: string): Outcome | undefined {
  const words = typed
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return WORDS.find(([pattern]) => pattern.test(words))?.[1];
}

/** A spreadsheet that takes a tracking number for an amount gives it decimals or groups its digits. */
export function trackingNumberIn(typed: string): string {
  const whole = typed.replace(/^([\d,]+)\.00?$/, '$1');
  return /^[1-9]\d{0,2}([,.\u00a0\u202f]\d{3}){2,}$/.test(whole) ? whole.replace(/\D/g, '') : whole;
}

const ROAD: OrderStatus[] = ['packed', 'dispatched'];

/** The statuses that take an order to the outcome. Null if there is no way. */
export function stepsTo(
  from: OrderStatus,
  outcome: Outcome,
  hasNewNumber: boolean,
): OrderStatus[] | null {
  const onward: OrderStatus[] = {
    dispatched: [],
    delivered: ['delivered'],
    delivery_failed: ['delivery_failed'],
    returned: ['delivery_failed', 'returned'],
  }[outcome] as OrderStatus[];
  if (from === 'placed') return [...ROAD, ...onward];
  if (from === 'packed' || (from === 'dispatched' && hasNewNumber))
    return ['dispatched', ...onward];
  if (from === 'dispatched') return onward;
  // An older sheet still says "in transit" of a parcel that has got further since.
  const isOldNews = outcome === from || (outcome === 'dispatched' && !hasNewNumber);
  if (from === 'delivery_failed') {
    if (outcome === 'returned') return ['returned'];
    return isOldNews ? [] : ['dispatched', ...onward];
  }
  if (from !== 'delivered' && from !== 'returned') return null;
  return isOldNews || outcome === 'delivery_failed' ? [] : null;
}
