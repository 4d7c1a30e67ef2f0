import { once } from 'node:events';
import { createServer, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync } from 'node:zlib';

interface Copy {
  headers: OutgoingHttpHeaders;
  bytes: Buffer;
}

const SCRIPTS = /<script\b.*?<\/script>|<link [^>]*as="script"[^>]*>/gs;

async function copyOf(url: string): Promise<Copy> {
  const answer = await fetch(url);
  const type = answer.headers.get('content-type') ?? '';
  const whole = Buffer.from(await answer.arrayBuffer());
  const bytes = type.includes('html') ? Buffer.from(whole.toString().replace(SCRIPTS, '')) : whole;
  if (!/html|svg/.test(type)) return { headers: { 'content-type': type }, bytes };
  const headers = { 'content-type': type, 'content-encoding': 'br' };
  return { headers, bytes: brotliCompressSync(bytes) };
}

/** A shop's pages without their scripts, with its pictures and fonts: from memory, best compressed. */
export async function openStaticCopy(
  origin: string,
): Promise<{ url: string; close(): Promise<void> }> {
  const copies = new Map<string, Promise<Copy>>();
  const server = createServer(({ url = '/' }, response) => {
    const copy = copies.get(url) ?? copyOf(origin + url);
    copies.set(url, copy);
    void copy.then(({ headers, bytes }) => response.writeHead(200, headers).end(bytes));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: async () => server.close().closeAllConnections(),
  };
}
