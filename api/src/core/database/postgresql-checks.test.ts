import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { testServerUrl } from '../../testing/test-database';
import { createLog } from '../log';
import { openPostgresql } from './postgresql';
import { connectionFailure } from './postgresql-checks';

test.each([
  ['SELF_SIGNED_CERT_IN_CHAIN', true],
  ['DEPTH_ZERO_SELF_SIGNED_CERT', true],
  ['ERR_TLS_CERT_ALTNAME_INVALID', true],
  ['ECONNREFUSED', false],
])('%s is explained by sslmode: %s', (code, isAboutTls) => {
  const { message } = connectionFailure(Object.assign(new Error('Refused'), { code }));
  expect(message).toContain('Refused');
  expect(/sslmode=require.*sslrootcert.*no-verify/.test(message)).toBe(isAboutTls);
});

/** Passes on every message but notifications, as a pooler does for a client between transactions. */
function poolerBefore({ hostname, port }: URL) {
  return createServer((client) => {
    const server = connect(Number(port), hostname);
    let unread = Buffer.alloc(0);
    client.on('error', () => {}).pipe(server);
    server.on('end', () => client.end());
    server.on('data', (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= 5 && unread.length > unread.readInt32BE(1)) {
        const message = unread.subarray(0, unread.readInt32BE(1) + 1);
        unread = unread.subarray(message.length);
        if (message.toString('latin1', 0, 1) !== 'A') client.write(message);
      }
    });
  });
}

(testServerUrl ? test : test.skip)(
  'a pooler in transaction mode is named at start-up',
  async () => {
    const url = new URL(testServerUrl);
    const pooler = poolerBefore(url).listen(0, '127.0.0.1');
    await once(pooler, 'listening');
    url.searchParams.delete('host');
    url.host = `127.0.0.1:${(pooler.address() as any).port}`;
    await expect(openPostgresql(url.href, createLog('silent'))).rejects.toThrow(
      /pooler in transaction mode.*session mode/,
    );
    pooler.close();
  },
);
