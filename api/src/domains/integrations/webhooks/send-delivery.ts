import { createHmac, randomBytes } from 'node:crypto';
import { AddressNotAllowed, sendRequest } from '../../../core/network/outgoing-request';
import { isPublicAddress } from '../../../core/network/public-address';
import type { DeliveryRow, WebhookRow } from './webhook-tables';

export const DEADLINE_MS = 15_000;
const SECRET_PREFIX = 'whsec_';

export type TryOutcome = Pick<DeliveryRow, 'responseStatus' | 'failure'>;

export function newSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** The headers of Standard Webhooks. The time is the real one, which the receiver compares. */
function signedHeaders(secret: string, { messageId, body }: DeliveryRow): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64'))
    .update(`${messageId}.${timestamp}.${body}`)
    .digest('base64');
  return {
    'webhook-id': messageId,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
}

function whyRefused(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return `The receiver answered ${status}${isRedirect ? ', and redirects are not followed' : ''}`;
}

function whyUnanswered(error: unknown): string {
  if (error instanceof AddressNotAllowed)
    return 'The address is private, and only the operator token may name such a one';
  const { code = 'no answer' } = error as NodeJS.ErrnoException;
  if (code === 'ABORT_ERR') return `The receiver did not answer in ${DEADLINE_MS / 1000} seconds`;
  return `The receiver could not be reached (${code})`;
}

/** Makes one try. It never rejects, and never reads the answer's body. */
export async function sendDelivery(
  { url, secret, mayBePrivate }: WebhookRow,
  delivery: DeliveryRow,
  abort: AbortController,
): Promise<TryOutcome> {
  const deadline = setTimeout(() => abort.abort(), DEADLINE_MS);
  try {
    const answer = await sendRequest(new URL(url), {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Afiya webhooks',
        ...signedHeaders(secret, delivery),
      },
      body: delivery.body,
      signal: abort.signal,
      allows: (address) => mayBePrivate || isPublicAddress(address),
    });
    answer.destroy();
    const { statusCode = 0 } = answer;
    return { responseStatus: statusCode, failure: whyRefused(statusCode) };
  } catch (error) {
    return { responseStatus: null, failure: whyUnanswered(error) };
  } finally {
    clearTimeout(deadline);
  }
}
