import type { RefusalBody } from '@afiya/contracts/common/refusal';

/** A call that did not succeed. `message` can always be shown to a shopper. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  /** Messages by field, for a form. */
  readonly errors: Record<string, string[]>;
  /** The response to an earlier try of this attempt, if that try succeeded with other values. */
  readonly firstAnswer: unknown;

  constructor(
    /** 0 when no answer came, so the caller cannot know whether the call took effect. */
    readonly status: number,
    { code, message, errors = {}, first_answer }: RefusalBody,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.code = code;
    this.errors = errors;
    this.firstAnswer = first_answer;
  }
}

/** Whether the API said no (a 4xx), as opposed to failing or being out of reach. */
export function isRefusal(error: unknown, code?: string): error is ApiError {
  return (
    error instanceof ApiError &&
    error.status >= 400 &&
    error.status < 500 &&
    (code === undefined || error.code === code)
  );
}
