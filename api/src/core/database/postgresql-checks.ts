import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import pg from 'pg';
import { StartFailure } from '../start-failure';

const UNTRUSTED =
  /^(SELF_SIGNED_CERT_IN_CHAIN|DEPTH_ZERO_SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT_LOCALLY)|ERR_TLS_CERT_ALTNAME_INVALID)$/;
const NOTIFICATION_DEADLINE_MS = 3000;

/** Why the first connection failed, with the remedy where there is a usual one. */
export function connectionFailure(error: NodeJS.ErrnoException): StartFailure {
  const { message, code = '' } = error;
  const cause = `The database at DATABASE_URL cannot be reached: ${message || code}.`;
  if (!UNTRUSTED.test(code)) return new StartFailure(cause);
  return new StartFailure(
    `${cause} Unlike psql, this driver checks the server's certificate and name under sslmode=require. ` +
      "Add sslrootcert=FILE with your provider's CA, and use the host name that is on the certificate. " +
      'Or, to encrypt without checking, use sslmode=no-verify.',
  );
}

/** Through a pooler in transaction mode, queries work but notifications and session locks are lost in silence. */
export async function requireSessions(options: pg.ClientConfig, pool: pg.Pool): Promise<void> {
  const channel = `afiya_check_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(options).on('error', () => {});
  await client.connect();
  try {
    await client.query(`listen ${channel}`);
    let isHeard = false;
    client.on('notification', () => (isHeard = true));
    await pool.query(`notify ${channel}`);
    await client.query('select 1');
    if (isHeard) return;
    const signal = AbortSignal.timeout(NOTIFICATION_DEADLINE_MS);
    await once(client, 'notification', { signal }).catch(() => {
      throw new StartFailure(
        'The database at DATABASE_URL does not deliver notifications, as behind a pooler in transaction mode. ' +
          "Afiya needs LISTEN and session locks. Use the database's direct address, or put the pooler in session mode.",
      );
    });
  } finally {
    await client.end();
  }
}
