// The rules of the scheme. Points are worked out from the orders, and never added up as events
// come, so an event that comes twice or late changes nothing.

/**
 * @typedef {import('@afiya/contracts/integrations/webhook-events').WebhookEvent} WebhookEvent
 * @typedef {import('@afiya/contracts/integrations/webhook-events').OrderEventData} OrderEventData
 *
 * @typedef {object} Order Amounts are whole fils.
 * @property {number | null} customerId
 * @property {string} status
 * @property {string} statusAt
 * @property {number} total
 * @property {number} refunded
 * @property {string | null} code
 *
 * @typedef {object} Redemption
 * @property {number} customerId
 * @property {string} key The request's idempotency key.
 * @property {number} points
 * @property {number} dirhams
 * @property {string} code
 * @property {boolean} isIssued Whether the shop is known to have the code.
 * @property {string} at
 *
 * @typedef {object} Ledger
 * @property {Record<string, Order>} orders By reference.
 * @property {Redemption[]} redemptions
 * @property {number[]} deletedCustomers Kept so that a late event cannot bring one back.
 */

export const REWARDS = [
  { points: 100, dirhams: 5 },
  { points: 250, dirhams: 15 },
  { points: 500, dirhams: 35 },
];

/** @type {() => Ledger} */
export const emptyLedger = () => ({ orders: {}, redemptions: [], deletedCustomers: [] });

/** @type {(money: { amount: number }) => number} */
const filsOf = ({ amount }) => Math.round(amount * 100);

/** @type {(fils: number) => number} One for each whole dirham. */
const pointsFor = (fils) => Math.floor(fils / 100);

/** @type {(ledger: Ledger, data: OrderEventData, at: string) => void} */
function recordOrder(ledger, data, at) {
  const known = ledger.orders[data.reference_number];
  const isStale = known && (known.status === 'delivered' || known.statusAt > at);
  const customerId = data.customer_id ?? known?.customerId ?? null;
  ledger.orders[data.reference_number] = {
    customerId: ledger.deletedCustomers.some((id) => id === customerId) ? null : customerId,
    status: isStale ? known.status : data.status,
    statusAt: isStale ? known.statusAt : at,
    total: filsOf(data.total),
    refunded: Math.max(known?.refunded ?? 0, filsOf(data.payment.refunded)),
    code: data.coupon_code,
  };
}

/** @type {(ledger: Ledger, id: number) => void} */
function forgetCustomer(ledger, id) {
  if (!ledger.deletedCustomers.includes(id)) ledger.deletedCustomers.push(id);
  ledger.redemptions = ledger.redemptions.filter(({ customerId }) => customerId !== id);
  for (const order of Object.values(ledger.orders)) {
    if (order.customerId === id) order.customerId = null;
  }
}

/** @type {(ledger: Ledger, event: WebhookEvent) => void} */
export function recordEvent(ledger, event) {
  switch (event.type) {
    case 'order.placed':
    case 'order.status_changed':
    case 'order.refunded':
      return recordOrder(ledger, event.data, event.timestamp);
    case 'customer.deleted':
      return forgetCustomer(ledger, event.data.customer_id);
  }
}

/** @type {(entries: { points: number }[]) => number} */
const sum = (entries) => entries.reduce((total, { points }) => total + points, 0);

/**
 * The balance is below 0 when points were spent and their order was then refunded.
 *
 * @param {Ledger} ledger
 * @param {number} customerId
 */
export function accountOf(ledger, customerId) {
  const live = Object.entries(ledger.orders).filter(([, { status }]) => status !== 'cancelled');
  const earnings = live
    .filter(([, order]) => order.customerId === customerId)
    .map(([reference, { status, statusAt, total, refunded }]) => ({
      kind: status === 'delivered' ? 'earned' : 'expected',
      reference,
      at: statusAt,
      points: pointsFor(total - refunded),
      taken_back: pointsFor(total) - pointsFor(total - refunded),
    }));
  const own = ledger.redemptions.filter((redemption) => redemption.customerId === customerId);
  const spendings = own.map(({ code, at, points }) => ({
    kind: 'spent',
    reference: code,
    at,
    points: -points,
    taken_back: 0,
  }));
  const history = [...earnings, ...spendings].sort((a, b) => b.at.localeCompare(a.at));
  return {
    balance: sum(history.filter(({ kind }) => kind !== 'expected')),
    expected: sum(history.filter(({ kind }) => kind === 'expected')),
    rewards: REWARDS,
    codes: own
      .filter(({ code }) => !live.some(([, order]) => order.code === code))
      .map(({ code, dirhams, isIssued }) => ({ code, dirhams, ready: isIssued })),
    history: history.slice(0, 50),
  };
}
