import { describeError } from '@afiya/serving/describe-error';
import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: { process: 'api', name: 'api', pid: process.pid },
      serializers: { err: describeError },
      timestamp: pino.stdTimeFunctions.isoTime,
    },
    destination,
  );
}
