import { createRemoteJWKSet, errors, jwtVerify } from 'jose';

/**
 * @typedef {object} Shop
 * @property {(token: string) => Promise<number | null>} customerOf Null unless the shop signed it for us.
 * @property {(code: string, dirhams: number) => Promise<void>} issueCode Safe to repeat.
 */

/** Under the 5 seconds that the shop gives us. */
const DEADLINE_MS = 3000;

/** @type {(settings: { url: string, apiKey: string }) => Shop} */
export function connectToShop({ url, apiKey }) {
  const { origin } = new URL(url);
  const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', origin), {
    timeoutDuration: DEADLINE_MS,
  });

  return {
    async customerOf(token) {
      try {
        const { payload } = await jwtVerify(token, keys, { issuer: origin, audience: 'loyalty' });
        return Number(payload.sub);
      } catch (error) {
        if (error instanceof errors.JOSEError && !(error instanceof errors.JWKSTimeout))
          return null;
        throw error;
      }
    },

    async issueCode(code, dirhams) {
      const answer = await fetch(new URL('/api/operator/coupons', origin), {
        method: 'POST',
        headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
        body: JSON.stringify({ code, amount_off: dirhams, min_total: dirhams, max_uses: 1 }),
        signal: AbortSignal.timeout(DEADLINE_MS),
      });
      const refusal = /** @type {{ code?: string, message?: string }} */ (await answer.json());
      // Our codes are random, so one that exists was made by a try whose answer was lost.
      if (!answer.ok && refusal.code !== 'coupon_exists')
        throw new Error(`The shop did not make a code: ${refusal.message}`);
    },
  };
}
