import { describeError } from '@afiya/serving/describe-error';
import type { LoggerOptions } from 'pino';

/** As the API's lines, since `afiya start` writes them all to one stream. */
export function loggerOptions(level: string, name: 'shell' | 'renderer'): LoggerOptions {
  return {
    level,
    base: { process: 'shell', name, pid: process.pid },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    serializers: { err: (error) => describeError(error) },
  };
}
