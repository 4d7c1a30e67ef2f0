import type { RefusalBody } from '@afiya/contracts/common/refusal';
import { english, say, type Translator, type Wording } from '../language/translator';

/** An expected "no". Throw it from anywhere under a route; a transaction around it rolls back. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** Seconds, for a 429. */
  retryAfter?: number;
  /** What was answered to the first use of an idempotency key. */
  firstAnswer?: unknown;

  /** Its `message` is in English. The answer is worded for its reader as it leaves. */
  constructor(
    readonly status: number,
    readonly code: string,
    readonly wording: Wording,
    private readonly fields?: Record<string, Wording[]>,
  ) {
    super(say(english, wording));
  }

  get errors(): RefusalBody['errors'] {
    return this.bodyIn(english).errors;
  }

  bodyIn(t: Translator): RefusalBody {
    const { code, wording, fields, firstAnswer } = this;
    const said = Object.entries(fields ?? {}).map(
      ([field, all]) => [field, all.map((each) => say(t, each))] as const,
    );
    const errors = fields && Object.fromEntries(said);
    return { code, message: say(t, wording), errors, first_answer: firstAnswer };
  }
}

export function notFound(message: Wording): Refusal {
  return new Refusal(404, 'not_found', message);
}

/** Refuses one field of the input. A nested field is written `address.emirate`. */
export function invalidField(field: string, message: Wording, code = 'invalid_input'): Refusal {
  return new Refusal(422, code, message, { [field]: [message] });
}
