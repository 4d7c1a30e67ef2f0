import { randomInt } from 'node:crypto';
import Fastify from 'fastify';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { accountOf, recordEvent, REWARDS } from './ledger.js';

/** @type {(status: number, code: string, message: string) => Error} Fastify answers with these three. */
const refusal = (statusCode, code, message) =>
  Object.assign(new Error(message), { statusCode, code });

/** No letter or digit that is easily taken for another. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

const newCode = () =>
  `GIFT-${Array.from({ length: 10 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')}`;

/**
 * The shop forwards `/api/ext/loyalty` to `/api` here, so shoppers cannot reach `/webhooks`.
 *
 * @param {object} parts
 * @param {import('./ledger-file.js').Store} parts.store
 * @param {import('./shop.js').Shop} parts.shop
 * @param {string} parts.webhookSecret
 * @param {boolean} [parts.logs]
 */
export function createApp({ store, shop, webhookSecret, logs = false }) {
  const app = Fastify({ logger: logs && { level: 'warn' } });
  const webhook = new Webhook(webhookSecret);

  /** @type {(request: import('fastify').FastifyRequest) => Promise<number>} */
  async function signedIn({ headers }) {
    const customerId = await shop.customerOf(String(headers['x-afiya-identity']));
    if (customerId === null) throw refusal(401, 'unauthenticated', 'Please sign in to continue');
    return customerId;
  }

  /**
   * First gives the shop any code that it lacks. One that fails is tried again at the next look.
   *
   * @param {number} customerId
   */
  async function settledAccount(customerId) {
    const { codes } = accountOf(store.read(), customerId);
    const issuing = codes
      .filter(({ ready }) => !ready)
      .map(async ({ code, dirhams }) => {
        await shop.issueCode(code, dirhams);
        store.update(({ redemptions }) => {
          for (const each of redemptions) each.isIssued ||= each.code === code;
        });
      });
    await Promise.all(issuing).catch((/** @type {unknown} */ error) => app.log.error(error));
    return accountOf(store.read(), customerId);
  }

  app.get('/api/rewards', async () => ({ rewards: REWARDS }));

  app.get('/api/points', async (request) => settledAccount(await signedIn(request)));

  app.post('/api/redemptions', async (request) => {
    const customerId = await signedIn(request);
    const key = request.headers['idempotency-key'];
    const asked = /** @type {{ points?: unknown } | undefined} */ (request.body)?.points;
    const reward = REWARDS.find(({ points }) => points === asked);
    if (typeof key !== 'string' || !key) throw refusal(422, 'no_key', 'Send an Idempotency-Key');
    if (!reward) throw refusal(422, 'unknown_reward', 'There is no reward for that many points');

    // The points go before the code is made, so that no crash can give a code for nothing.
    store.update((ledger) => {
      if (ledger.redemptions.some((each) => each.customerId === customerId && each.key === key))
        return;
      if (accountOf(ledger, customerId).balance < reward.points)
        throw refusal(409, 'too_few_points', 'You do not have enough points for this reward');
      const at = new Date().toISOString();
      ledger.redemptions.push({ ...reward, customerId, key, code: newCode(), isIssued: false, at });
    });
    return settledAccount(customerId);
  });

  app.register(async (scope) => {
    // The signature covers the exact text, so it must not be parsed first.
    scope.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) =>
      done(null, text),
    );
    scope.post('/webhooks', async ({ body, headers }, reply) => {
      try {
        const event = webhook.verify(String(body), /** @type {Record<string, string>} */ (headers));
        store.update((ledger) =>
          recordEvent(ledger, /** @type {import('./ledger.js').WebhookEvent} */ (event)),
        );
      } catch (error) {
        if (!(error instanceof WebhookVerificationError)) throw error;
        throw refusal(401, 'bad_signature', error.message);
      }
      return reply.status(204).send();
    });
  });

  return app;
}
