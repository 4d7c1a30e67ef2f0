import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { checkRedirect, readRedirect, type Redirect } from './check-redirect';
import { stateOf, type LinkContext } from './follow-link';
import { lockRedirects, MAX_REDIRECTS, REDIRECTS_CHANGED, writeRedirects } from './redirect-store';
import { redirects } from './redirect-tables';

export interface RedirectInput {
  record: number;
  from: string;
  to: string;
}

export interface RedirectPlan {
  counts: { created: number; updated: number; unchanged: number };
  refused: { input: RedirectInput; reason: string }[];
  /** Those that will end at no page. */
  broken: RedirectInput[];
  write(tx: Db): Promise<void>;
}

const BETWEEN_PAUSES = 50;

/** Checks a file's redirects in order, each as if those before it were saved. */
export async function planRedirects(
  { db, config, changes }: Core,
  context: LinkContext,
  inputs: RedirectInput[],
  pause: () => Promise<void>,
): Promise<RedirectPlan> {
  const targets = new Map(
    (await db.select().from(redirects)).map(({ source, target }) => [source, target]),
  );
  const planned = {
    ...context,
    pages: await context.pages.preloaded(),
    findRedirect: (keys: string[]) => keys.map((key) => targets.get(key)).find(Boolean),
  };
  const accepted = new Map<string, RedirectInput>();
  const changed: Redirect[] = [];
  const plan: RedirectPlan = {
    counts: { created: 0, updated: 0, unchanged: 0 },
    refused: [],
    broken: [],
    async write(tx) {
      await lockRedirects(tx);
      await writeRedirects(tx, changed);
      await changes.announce(tx, REDIRECTS_CHANGED);
    },
  };

  async function add(input: RedirectInput): Promise<string | undefined> {
    const { source, target } = readRedirect(input.from, input.to, config.publicUrl);
    const [earlier, before] = [accepted.get(source), targets.get(source)];
    if (earlier) return `Record ${earlier.record} has the same old address`;
    if (!before && targets.size >= MAX_REDIRECTS)
      return `A shop has at most ${MAX_REDIRECTS} redirects`;
    if (before !== target) {
      await checkRedirect(planned, { source, target });
      changed.push({ source, target });
    }
    plan.counts[before === target ? 'unchanged' : before ? 'updated' : 'created'] += 1;
    targets.set(source, target);
    accepted.set(source, input);
  }

  for (const [at, input] of inputs.entries()) {
    const reason = await add(input).catch((error: unknown) => {
      if (error instanceof Refusal) return error.message;
      throw error;
    });
    if (reason) plan.refused.push({ input, reason });
    if (at % BETWEEN_PAUSES === 0) await pause();
  }
  for (const [at, [source, input]] of [...accepted].entries()) {
    if ((await stateOf(planned, source)) === 'broken') plan.broken.push(input);
    if (at % BETWEEN_PAUSES === 0) await pause();
  }
  return plan;
}
