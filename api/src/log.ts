import { DrizzleQueryError } from 'drizzle-orm';
import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/** Keeps only what names the fault: a failed query's own error quotes its values. */
function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError) {
    return { ...describeError(error.cause), query: error.query };
  }
  const { name, message, code, stack, cause } = Object(error) as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: cause ? describeError(cause) : undefined };
}

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: { name: 'api', pid: process.pid },
      serializers: { err: describeError },
      timestamp: pino.stdTimeFunctions.isoTime,
    },
    destination,
  );
}
