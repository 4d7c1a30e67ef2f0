import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { CompactEncrypt, compactDecrypt } from 'jose';
import * as z from 'zod/mini';
import { IDEMPOTENCY_HEADER } from '@afiya/contracts/common/idempotency-header';
import { idempotencyKeyField } from '@afiya/contracts/common/idempotency';
import type { Identity } from '../access';
import { parseInput } from '../request-input';

/** A key as one caller's own: the same text from another caller is another key. */
export interface CallerKey {
  readonly id: string;
  readonly customerId: number | null;
  hash(request: unknown): string;
  encrypt(answer: unknown): Promise<string>;
  decrypt(stored: string): Promise<unknown>;
}

const keySchema = z.object({ idempotency_key: z.optional(idempotencyKeyField) });

/** The key in the header or else in the body, and the body without it. */
export function takeKey({ headers, body }: FastifyRequest): { key?: string; body: unknown } {
  const isObject = typeof body === 'object' && body !== null && !Array.isArray(body);
  const { idempotency_key: inBody, ...rest } = (isObject ? body : {}) as Record<string, unknown>;
  // The header's standard puts the key in quotes, and most clients do not.
  const inHeader = headers[IDEMPOTENCY_HEADER]?.toString().replace(/^"(.*)"$/, '$1');
  const { idempotency_key: key } = parseInput(keySchema, { idempotency_key: inHeader ?? inBody });
  return { key, body: isObject ? rest : body };
}

function nameOf(identity: Identity | null): string {
  if (identity?.kind === 'customer') return `customer ${identity.customerId}`;
  if (identity?.kind === 'deployer') return `deployer ${identity.name}`;
  if (identity?.kind === 'key') return `key ${identity.id}`;
  return identity?.kind ?? 'guest';
}

/** The same fields in another order are the same request. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function callerKey(identity: Identity | null, key: string): CallerKey {
  const derive = (text: string) => createHmac('sha256', key).update(text).digest();
  const secret = derive('answer');
  return {
    id: derive(`caller ${nameOf(identity)}`).toString('hex'),
    customerId: identity?.kind === 'customer' ? identity.customerId : null,
    hash: (request) => derive(`request ${JSON.stringify(request, withSortedKeys)}`).toString('hex'),
    encrypt: (answer) =>
      new CompactEncrypt(Buffer.from(JSON.stringify(answer)))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(secret),
    async decrypt(stored) {
      const { plaintext } = await compactDecrypt(stored, secret);
      return JSON.parse(Buffer.from(plaintext).toString()) as unknown;
    },
  };
}
