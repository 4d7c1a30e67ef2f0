import { setTimeout as pause } from 'node:timers/promises';
import { failed, type Call, type Sending } from './http-calls';
import { seededRandom } from './seeded-random';
import { buy, CARD, CASH, fillCart, isReceipt, type Goods, type Receipt } from './shopping';

const SHOPPERS = 6;
const RETRY_MS = 300;
const GIVE_UP_MS = 180_000;

export interface Attempt {
  step: string;
  /** Undefined while it is in flight. */
  status?: number;
  failed?: boolean;
}

export interface Crowd {
  receipts: Receipt[];
  /** What stopped a shopper for good. */
  refusals: string[];
  attempts: Attempt[];
  /** Lets each shopper finish the present order. */
  finish(): Promise<void>;
  close(): Promise<void>;
}

const stepOf = (path: string) =>
  /cart|coupon|checkout|return|pay/.exec(path.replace('payments', ''));

/** Shoppers who order without a break, and send a request again until it is answered. */
export function startShoppers(once: Call, goods: Goods, seed: string): Crowd {
  const [receipts, refusals, attempts]: [Receipt[], string[], Attempt[]] = [[], [], []];
  let [isOpen, isPatient] = [true, true];

  const call: Call = async <Body>(method: string, path: string, sending?: Sending) => {
    for (const deadline = performance.now() + GIVE_UP_MS; ; await pause(RETRY_MS)) {
      const attempt: Attempt = { step: stepOf(path)?.[0] ?? path };
      attempts.push(attempt);
      const answer = await once<Body>(method, path, sending);
      // A 424 says that the provider did not answer, and asks the shopper to try again.
      Object.assign(attempt, {
        status: answer.status,
        failed: failed(answer) || answer.status === 424,
      });
      if (!attempt.failed || !isPatient || performance.now() > deadline) return answer;
    }
  };

  async function shop(shopper: number): Promise<void> {
    const random = seededRandom(`${seed} shopper ${shopper}`);
    for (let turn = 0; isOpen; turn += 1) {
      const purchase = {
        email: `${seed}-${shopper}-${turn}@shoppers.invalid`.toLowerCase(),
        quantity: 1 + random.below(3),
        provider: random.pick([CASH, CARD]),
        withCode: random.oneIn(2),
        closesTab: random.oneIn(4),
      };
      const cart = await fillCart(call, goods, purchase);
      const outcome = cart.status === 200 ? await buy(call, cart.body, purchase) : cart;
      if (isReceipt(outcome)) receipts.push(outcome);
      else refusals.push(`${purchase.email}: ${outcome.status} ${outcome.text}`);
    }
  }

  const shopping = Promise.all(Array.from({ length: SHOPPERS }, (_, shopper) => shop(shopper)));
  return {
    receipts,
    refusals,
    attempts,
    async finish() {
      isOpen = false;
      await shopping;
    },
    async close() {
      [isOpen, isPatient] = [false, false];
    },
  };
}
