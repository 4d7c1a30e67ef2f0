import { lookup } from 'node:dns';
import { request as requestHttp, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { request as requestHttps } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';

export interface OutgoingRequest {
  method?: string;
  /** In place of the URL's path and query. It is sent exactly as it is written. */
  path?: string;
  headers: OutgoingHttpHeaders;
  body?: string | Buffer;
  /** Also ends the reading of the answer. */
  signal: AbortSignal;
  /** Which internet addresses may be connected to. Any may, unless this is given. */
  allows?(address: string): boolean;
}

export class AddressNotAllowed extends Error {
  override readonly message = 'Its host is not a public address';
}

export class AnswerTooLarge extends Error {}

/** Without the brackets of an IPv6 address. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

/** Checks the very addresses that the socket will use, so a second DNS answer cannot differ. */
function guardedLookup(allows: (address: string) => boolean): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const [first] = error ? [] : found;
      if (!first || !found.every(({ address }) => allows(address)))
        done(error ?? new AddressNotAllowed(), '');
      else done(null, options.all ? found : first.address, first.family);
    });
}

/** Resolves once the answer's headers have come. It follows no redirect. */
export async function sendRequest(
  url: URL,
  { body, allows, ...options }: OutgoingRequest,
): Promise<IncomingMessage> {
  if (!['http:', 'https:'].includes(url.protocol))
    throw new Error('It is not an http or https address');
  // A socket looks up names only.
  if (allows && isIP(hostOf(url)) && !allows(hostOf(url))) throw new AddressNotAllowed();
  // With no agent it cannot be handed a kept-alive socket, which nobody has checked.
  const guard = allows && { agent: false, lookup: guardedLookup(allows) };
  const request = url.protocol === 'https:' ? requestHttps : requestHttp;
  return new Promise((resolve, reject) => {
    request(url, { ...options, ...guard }, resolve)
      .on('error', reject)
      // Node gives neither an answer nor an error for a switch of protocols.
      .on('close', () => reject(new Error('Its host closed the connection')))
      .end(body);
  });
}

export async function readBody(answer: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw new AnswerTooLarge(`It is larger than ${limit} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
