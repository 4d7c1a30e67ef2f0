import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Endpoint, EndpointAnswer, EndpointInput } from '@afiya/contracts/common/endpoint';
import { pathOf, type AnyInput } from '@afiya/contracts/common/endpoint-path';
import { refusalSchema } from '@afiya/contracts/common/refusal';
import { Failure } from './failure';

const shopUrl = (): string => process.env.AFIYA_URL || 'http://127.0.0.1:3000';

async function findToken(): Promise<string> {
  const { AFIYA_DEPLOY_TOKEN, AFIYA_OPERATOR_TOKEN, AFIYA_DATA } = process.env;
  const given = AFIYA_DEPLOY_TOKEN || AFIYA_OPERATOR_TOKEN;
  if (given) return given.trim();
  const file = resolve(AFIYA_DATA || '.data', 'operator-token');
  try {
    return (await readFile(file, 'utf8')).trim();
  } catch {
    throw new Failure(
      `There is no token at ${file}. Start the shop first, or set AFIYA_DATA, AFIYA_OPERATOR_TOKEN or AFIYA_DEPLOY_TOKEN.`,
      'no_token',
    );
  }
}

/** Calls the running shop, and returns the JSON of a 2xx. Anything else becomes a `Failure`. */
export async function requestShop(
  path: string,
  init: RequestInit,
  isPublic = false,
): Promise<unknown> {
  return readAnswer(await sendToShop(path, init, isPublic));
}

/** The same for a file of that media type, whose content is left to stream. */
export async function downloadFromShop(
  path: string,
  type: string,
  isPublic = false,
): Promise<Response> {
  const answer = await sendToShop(path, {}, isPublic);
  if (answer.ok && answer.headers.get('content-type') === type) return answer;
  await readAnswer(answer);
  throw new Failure(`${shopUrl()} did not answer as a shop would.`);
}

async function sendToShop(path: string, init: RequestInit, isPublic = false): Promise<Response> {
  if (!URL.canParse(shopUrl())) throw new Failure('AFIYA_URL must be a URL.');
  const headers = isPublic
    ? init.headers
    : { ...init.headers, authorization: `Bearer ${await findToken()}` };
  return fetch(new URL(path, shopUrl()), { ...init, headers }).catch(() => {
    throw new Failure(
      `No shop answers at ${shopUrl()}. Start it, or set AFIYA_URL.`,
      'unreachable',
    );
  });
}

async function readAnswer(answer: Response): Promise<unknown> {
  const body: unknown = await answer.json().catch(() => undefined);
  if (answer.ok && body !== undefined) return body;

  const refusal = refusalSchema.safeParse(body).data;
  if (!refusal)
    throw new Failure(`${shopUrl()} answered ${answer.status}, and not as a shop would.`);
  if (refusal.code === 'unavailable') {
    throw new Failure(`The shop at ${shopUrl()} cannot reach its API.`, refusal.code);
  }
  const hint =
    answer.status === 401 ? `. The shop at ${shopUrl()} does not know the one sent.` : '';
  throw new Failure(refusal.message + hint, refusal.code, refusal.errors);
}

export async function callShop<E extends Endpoint>(
  endpoint: E,
  input: EndpointInput<E>,
): Promise<EndpointAnswer<E>> {
  const { body } = input as AnyInput;
  const init = {
    method: endpoint.method,
    ...(body !== undefined && {
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    }),
  };
  const path = pathOf(endpoint, input as AnyInput);
  const answer = await requestShop(path, init, endpoint.access === 'public');
  return endpoint.response.parse(answer) as EndpointAnswer<E>;
}
