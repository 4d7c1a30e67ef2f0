/** PostgreSQL's classes for a lost connection, a shutdown or start-up, and too many connections. */
const SERVER_CODES = /^(08...|57P0[123]|53300)$/;
const NETWORK_CODES =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** PostgreSQL's code for a full disk, and the system's. */
const NO_ROOM_CODES = /^(53100|ENOSPC|EDQUOT)$/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/** Whether the database or the bucket is away or full, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code = '', message = '', cause } = error as NodeJS.ErrnoException;
  return (
    SERVER_CODES.test(code) ||
    NETWORK_CODES.test(code) ||
    NO_ROOM_CODES.test(code) ||
    DRIVER_MESSAGES.test(message) ||
    isOutage(cause)
  );
}
