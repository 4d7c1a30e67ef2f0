/** Something the person at the terminal can act on. It is printed without a stack. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly code = 'failed',
    readonly errors?: Record<string, string[]>,
  ) {
    super(message);
  }
}
