import { createHash } from 'node:crypto';

/**
 * Whether a browser is among a canary's shoppers. It needs no memory, so every shell agrees; raising
 * the percentage keeps those who were in, and each release draws a different set of shoppers.
 */
export function isInCanary(browserId: string, release: string, percent: number): boolean {
  const draw = createHash('sha256').update(`${release}:${browserId}`).digest().readUInt32BE(0);
  return (draw / 2 ** 32) * 100 < percent;
}
