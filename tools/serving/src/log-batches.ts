/** For pino's destination. A write for each request would cost a busy server a tenth of its time. */
export const LOG_BATCHES = { sync: false, minLength: 2048, periodicFlush: 100 };
