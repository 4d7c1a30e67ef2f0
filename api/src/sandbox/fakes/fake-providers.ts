import { setSandboxFaults, type Faults } from '@afiya/contracts/backoffice/sandbox';
import * as registry from './registry';
import type { Core } from '../../core/core';
import { sha256 } from '../../core/secrets';
import type { FakeServers } from '../../domains/payments';
import type { FakeProvider } from './fake-provider';
import { createFakeServer, type Exchange } from './fake-server';
import { PAGE_PATH, serveHostedPage } from './hosted-page';
import { createLedger, type Ledger } from './payment-ledger';
import { createWebhookSender } from './webhook-sender';

const KEPT_EXCHANGES = 200;

/** Local servers that speak the providers' protocols, for the sandbox. */
export interface FakeProviders extends FakeServers {
  /** The addresses of those that have started. */
  origins: Record<string, string>;
  /** What each takes as its API key and signs its webhooks with. */
  secret: string;
  ledger: Ledger;
  /** The latest calls, oldest first. */
  exchanges: (Exchange & { provider: string })[];
  /** Resolves when no webhook is on its way. */
  idle(): Promise<void>;
}

export function createFakeProviders(core: Core): FakeProviders {
  const { config, routes } = core;
  let current: Faults = {};
  const faults = () => current;
  const secret = `sk_test_${sha256(`stand-ins ${config.operatorToken}`)}`;
  const ledger: Ledger = createLedger(core.db, core.clock, (slug) => fakeOf(slug).unpaid);
  const webhooks = createWebhookSender(core.ownOrigin, faults);
  const exchanges: FakeProviders['exchanges'] = [];
  const origins: FakeProviders['origins'] = {};
  const parts = {
    ledger,
    secret,
    faults,
    notify: webhooks.notify,
    pageUrl: (id: string) => `${config.publicUrl}${PAGE_PATH}/${id}`,
  };
  const fakes = new Map(Object.entries(registry).map(([slug, create]) => [slug, create(parts)]));
  const fakeOf = (slug: string) => fakes.get(slug) as FakeProvider;

  core.onStop(webhooks.stop);
  serveHostedPage(core, ledger, fakeOf);
  routes.serve(setSandboxFaults, async ({ body }) => {
    current = body;
    await webhooks.release();
    for (const fake of fakes.values()) await fake.onFaults?.();
    return { data: body };
  });

  return {
    secret,
    ledger,
    exchanges,
    origins,
    idle: webhooks.idle,
    async start(provider) {
      const fake = fakes.get(provider);
      if (!fake) return null;
      function record(exchange: Exchange): void {
        if (exchanges.push({ ...exchange, provider }) > KEPT_EXCHANGES) exchanges.shift();
      }
      const server = createFakeServer(fake, { secret, faults, record });
      core.onStop(() => server.close());
      const baseUrl = (origins[provider] = await server.listen({ host: '127.0.0.1', port: 0 }));
      return { baseUrl, keys: [secret, fake.account ?? secret] };
    },
  };
}
