import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits, safe in a URL, a header or a file name. */
export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Takes the same time however much of the secret is right. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}
