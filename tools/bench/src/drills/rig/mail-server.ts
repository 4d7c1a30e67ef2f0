import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../../free-port';

/** `away` refuses connections, `busy` answers 451, and `cutting` hangs up on a whole message. */
export type MailServerMode = 'working' | 'away' | 'busy' | 'cutting';

export interface MailServer {
  url: string;
  /** The messages that it has accepted, by recipient. */
  received: Map<string, string[]>;
  become(mode: MailServerMode): Promise<void>;
  close(): Promise<void>;
}

export async function openMailServer(): Promise<MailServer> {
  const port = await freePort();
  const received = new Map<string, string[]>();
  let server: SMTPServer | undefined;

  async function become(mode: MailServerMode): Promise<void> {
    await new Promise<void>((resolve) => (server ? server.close(resolve) : resolve()));
    server = undefined;
    if (mode === 'away') return;
    const next: SMTPServer = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onData(stream, { envelope }, done) {
        void text(stream).then((message) => {
          if (mode === 'busy')
            return done(Object.assign(new Error('Later'), { responseCode: 451 }));
          if (mode === 'cutting') {
            for (const each of next.connections as Set<{ close(): void }>) each.close();
            return;
          }
          for (const { address } of envelope.rcptTo)
            received.set(address, [...(received.get(address) ?? []), message]);
          done();
        }, done);
      },
    });
    // A sender that is killed resets its connection.
    server = next.on('error', () => {});
    await new Promise<void>((resolve) => next.listen(port, '127.0.0.1', resolve));
  }

  await become('working');
  return { url: `smtp://127.0.0.1:${port}`, received, become, close: () => become('away') };
}
