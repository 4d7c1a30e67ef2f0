import { lookup } from 'node:dns';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';

export interface DownloadLimits {
  bytes: number;
  /** For the whole download, redirects included. */
  milliseconds: number;
  redirects: number;
  allows(address: string): boolean;
}

const notAllowed = (): Error => new Error('Its host is not a public address');

/** Checks the very addresses that the socket will use, so a second DNS answer cannot differ. */
function guardedLookup({ allows }: DownloadLimits): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const [first] = error ? [] : found;
      if (!first || !found.every(({ address }) => allows(address))) done(error ?? notAllowed(), '');
      else done(null, options.all ? found : first.address, first.family);
    });
}

async function request(
  url: URL,
  limits: DownloadLimits,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  if (!['http:', 'https:'].includes(url.protocol))
    throw new Error('It is not an http or https address');
  // A socket looks up names only.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && !limits.allows(host)) throw notAllowed();
  const options = {
    agent: false,
    signal,
    lookup: guardedLookup(limits),
    headers: { accept: 'image/*', 'user-agent': 'Afiya importer' },
  };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? getHttps : getHttp)(url, options, resolve).on('error', reject);
  });
}

async function readBody(answer: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw new Error(`It is larger than ${limit} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Throws an error whose message a merchant can read. */
export async function download(address: string, limits: DownloadLimits): Promise<Buffer> {
  const signal = AbortSignal.timeout(limits.milliseconds);
  try {
    let url = new URL(address);
    for (let hops = 0; hops <= limits.redirects; hops++) {
      const answer = await request(url, limits, signal);
      if (answer.statusCode === 200) return await readBody(answer, limits.bytes);
      answer.destroy();
      const { location } = answer.headers;
      if (!location || !String(answer.statusCode).startsWith('3'))
        throw new Error(`Its host answered ${answer.statusCode}`);
      url = new URL(location, url);
    }
  } catch (error) {
    throw signal.aborted
      ? new Error(`It took longer than ${limits.milliseconds / 1000} seconds`)
      : error;
  }
  throw new Error(`It redirects more than ${limits.redirects} times`);
}
