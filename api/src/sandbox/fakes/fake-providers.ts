import { setSandboxFaults, type Faults } from '@afiya/contracts/backoffice/sandbox';
import type { Keys } from '../../domains/payments/providers/provider-descriptor';
import type { Core } from '../../core/core';
import { sha256 } from '../../core/secrets';
import { createCourier } from './webhook-sender';
import { PAGE_PATH, serveHostedPage } from './hosted-page';
import { createLedger, type Ledger, type StandInName } from './payment-ledger';
import { createStandInServer, type Exchange } from './fake-server';
import { stripeStandIn } from './stripe/fake-stripe';
import { tabbyStandIn } from './tabby/fake-tabby';
import { tamaraStandIn } from './tamara/fake-tamara';

const KEPT_EXCHANGES = 200;

/** Local servers that speak the providers' protocols, for the sandbox. */
export interface StandIns {
  /** Starts one on a free loopback port, and answers with how to reach it, if there is one of that name. */
  start(name: string): Promise<{ baseUrl: string; keys: Keys } | null>;
  /** The addresses of those that have started. */
  origins: Partial<Record<StandInName, string>>;
  /** What each takes as its API key and signs its webhooks with. */
  secret: string;
  ledger: Ledger;
  /** The latest calls, oldest first. */
  exchanges: (Exchange & { provider: StandInName })[];
  /** Resolves when no webhook is on its way. */
  idle(): Promise<void>;
}

export function createStandIns(core: Core): StandIns {
  const { config, routes } = core;
  let current: Faults = {};
  const faults = () => current;
  const secret = `sk_test_${sha256(`stand-ins ${config.operatorToken}`)}`;
  const ledger = createLedger(core.db, core.clock);
  const courier = createCourier(core.ownOrigin, faults);
  const exchanges: StandIns['exchanges'] = [];
  const origins: StandIns['origins'] = {};
  const parts = {
    ledger,
    secret,
    faults,
    notify: courier.notify,
    pageUrl: (id: string) => `${config.publicUrl}${PAGE_PATH}/${id}`,
  };
  const standIns = {
    stripe: stripeStandIn(parts),
    tabby: tabbyStandIn(parts),
    tamara: tamaraStandIn(parts),
  };

  core.onStop(courier.stop);
  serveHostedPage(core, ledger, standIns);
  routes.serve(setSandboxFaults, async ({ body }) => {
    current = body;
    await courier.release();
    for (const standIn of Object.values(standIns)) await standIn.onFaults?.();
    return { data: body };
  });

  return {
    secret,
    ledger,
    exchanges,
    origins,
    idle: courier.idle,
    async start(name) {
      if (!Object.hasOwn(standIns, name)) return null;
      const provider = name as StandInName;
      function record(exchange: Exchange): void {
        if (exchanges.push({ ...exchange, provider }) > KEPT_EXCHANGES) exchanges.shift();
      }
      const server = createStandInServer(standIns[provider], { secret, faults, record });
      core.onStop(() => server.close());
      const baseUrl = (origins[provider] = await server.listen({ host: '127.0.0.1', port: 0 }));
      return { baseUrl, keys: [secret, standIns[provider].account ?? secret] };
    },
  };
}
