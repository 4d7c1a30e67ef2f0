// Apart from the schemas, so that the HTTP client can use these with no zod in a first load.
export const IDEMPOTENCY_HEADER = 'idempotency-key';
export const FIRST_ANSWER_PATH = '/api/idempotency/first-answer';
