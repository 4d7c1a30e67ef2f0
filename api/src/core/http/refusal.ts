import type { RefusalBody } from '@afiya/contracts/common/refusal';

/** An expected "no". Throw it from anywhere under a route; a transaction around it rolls back. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** Seconds, for a 429. */
  retryAfter?: number;
  /** What was answered to the first use of an idempotency key. */
  firstAnswer?: unknown;

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly errors?: RefusalBody['errors'],
  ) {
    super(message);
  }

  get body(): RefusalBody {
    const { code, message, errors, firstAnswer } = this;
    return { code, message, errors, first_answer: firstAnswer };
  }
}

export function notFound(message: string): Refusal {
  return new Refusal(404, 'not_found', message);
}

/** Refuses one field of the input. A nested field is written `address.emirate`. */
export function invalidField(field: string, message: string, code = 'invalid_input'): Refusal {
  return new Refusal(422, code, message, { [field]: [message] });
}
