import type { OutgoingHttpHeaders } from 'node:http';
import { msg } from '@afiya/contracts/i18n/msg';
import { Refusal } from '../../../core/http/refusal';
import { AnswerTooLarge, readBody, sendRequest } from '../../../core/network/outgoing-request';
import { headersForShopper } from './service-headers';
import { locationAtShop, pathAtService } from './service-paths';
import type { ServiceRow } from './service-tables';

export const SERVICE_LIMITS = {
  /** Inside the 8 seconds after which a page takes the API itself to be down. */
  milliseconds: 5000,
  requestBytes: 1024 * 1024,
  answerBytes: 2 * 1024 * 1024,
  /** Calls to one service at once, from each process. */
  atOnce: 128,
};

export interface ServiceCall {
  method: string;
  /** The path and query after the service's name. */
  rest: string;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export interface ServiceAnswer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

const FAILED = msg('This part of the shop is not answering. Please try again later');

/** A shopper is shown the message. The reason is for the team, in the answer and the log. */
export class ServiceFailure extends Refusal {
  constructor(
    status: number,
    code: string,
    readonly reason: string,
  ) {
    super(status, code, FAILED, { service: [reason] });
  }
}

const badAnswer = (reason: string) => new ServiceFailure(502, 'service_bad_answer', reason);

/** The shop's clients would take JSON that they cannot read for a lost connection to the API. */
function requireJson(body: Buffer): void {
  try {
    JSON.parse(body.toString());
  } catch {
    throw badAnswer('Its answer is not the JSON that it claims to be');
  }
}

async function exchange(
  service: ServiceRow,
  { method, rest, headers: sent, body: upload }: ServiceCall,
  signal: AbortSignal,
): Promise<ServiceAnswer> {
  const answer = await sendRequest(new URL(service.url), {
    method,
    path: pathAtService(service, rest),
    // Node leaves the length out of a DELETE.
    headers: { ...sent, ...(upload.length > 0 && { 'content-length': upload.length }) },
    body: upload,
    signal,
  });
  const body = await readBody(answer, SERVICE_LIMITS.answerBytes);
  const { statusCode: status = 0, headers: given } = answer;
  if (status < 200 || status > 599) throw badAnswer(`It answered with the status ${status}`);
  if ((given['content-encoding'] ?? 'identity') !== 'identity')
    throw badAnswer('It compressed its answer, which it was asked not to');

  const headers = headersForShopper(given);
  if (headers['content-type']?.includes('json') && method !== 'HEAD') {
    if (body.length > 0) requireJson(body);
    else headers['content-type'] = 'text/plain';
  }
  const location = given.location && locationAtShop(service, rest, given.location);
  if (location) headers.location = location;
  else if (given.location && status >= 300 && status < 400)
    throw badAnswer('It redirected to an address outside itself');
  return { status, headers, body };
}

/** The result rejects only with a `ServiceFailure`. Nothing is tried twice. */
export function createServiceCaller(): (
  service: ServiceRow,
  call: ServiceCall,
) => Promise<ServiceAnswer> {
  const { milliseconds, answerBytes, atOnce } = SERVICE_LIMITS;
  const running = new Map<string, number>();
  const count = (name: string, change: number) =>
    running.set(name, (running.get(name) ?? 0) + change);

  return async (service, call) => {
    if ((running.get(service.name) ?? 0) >= atOnce)
      throw new ServiceFailure(503, 'service_busy', `It has ${atOnce} calls unanswered`);
    const signal = AbortSignal.timeout(milliseconds);
    count(service.name, 1);
    try {
      return await exchange(service, call, signal);
    } catch (error) {
      if (error instanceof ServiceFailure) throw error;
      if (error instanceof AnswerTooLarge)
        throw badAnswer(`Its answer is larger than ${answerBytes} bytes`);
      if (signal.aborted)
        throw new ServiceFailure(504, 'service_timeout', `It took over ${milliseconds} ms`);
      // Only the code, since the message names the service's private address.
      const { code = 'no answer' } = error as NodeJS.ErrnoException;
      throw new ServiceFailure(502, 'service_unreachable', `It could not be reached (${code})`);
    } finally {
      count(service.name, -1);
    }
  };
}
