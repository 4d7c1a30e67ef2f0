import { readFileSync } from 'node:fs';
import { settingDefaults } from '@afiya/contracts/backoffice/settings';
import { withRig } from '../rig/with-rig';
import { report } from '../../report';
import { accepted, callsTo, failed, operate, type Call } from '../http-calls';
import { seededRandom } from '../seeded-random';
import { runConcurrently, expectNone, tally, type DrillOptions } from '../drill';
import { openMailServer } from '../rig/mail-server';
import { openFolder } from '../rig/scratch-resources';
import { openWholeShop } from '../rig/whole-shop';
import { createFixtures, type Role } from './request-fixtures';
import { operationsOf, type OpenApi } from './openapi';
import { badRequest } from './requests';

const AT_ONCE = 4;
/** Requests delete, cancel and sign out, so the fixtures are made anew after this many. */
const ROUND = 250;
const HEAP_MEGABYTES = 256;
/** The embedded database lives in the API's process, outside its heap. */
const RESIDENT_MEGABYTES = { embedded: 1000, postgresql: 500 };
const ROLES: Role[] = ['guest', 'customer', 'staff', 'operator'];
const ADMITTED: Record<string, Role[]> = {
  guest: ['guest'],
  customer: ['customer'],
  operator: ['staff', 'operator'],
};

function peakMegabytes(pid?: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/**
 * Restores any settings that accepted requests may have changed, so that the fixtures can still
 * buy.
 */
async function restoreShop(call: Call): Promise<void> {
  await operate(call, 'PUT', 'sandbox/faults', {});
  await operate(call, 'PUT', 'staff-policy', { requires_second_factor: false });
  const { delivery_rules: rules, ...settings } = settingDefaults;
  await operate(call, 'PUT', 'settings', settings);
  await operate(call, 'PUT', 'delivery', rules);
  const blocks = await operate<{ data: { id: number }[] }>(call, 'GET', 'cash/blocks');
  for (const { id } of blocks.data) await operate(call, 'DELETE', `cash/blocks/${id}`);
}

/** `size` is the number of requests. */
export function drillBadInput({ engine, size = 10_000, seed }: DrillOptions): Promise<boolean> {
  return withRig(async (opened) => {
    const folder = opened(await openFolder());
    const mail = opened(await openMailServer());
    const shop = opened(
      await openWholeShop(folder.path, engine, {
        SMTP_URL: mail.url,
        NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}`,
      }),
    );
    const [viaShell, direct] = [callsTo(shop.url), callsTo(shop.apiUrl)];
    const operations = operationsOf(accepted(await viaShell<OpenApi>('GET', '/api/openapi.json')));
    // An operation is drawn more often the more fields it has.
    const drawn = operations.flatMap((operation) => {
      const fields = [operation.params, operation.query, operation.body].flatMap((part) =>
        Object.keys(part?.properties ?? {}),
      );
      return Array<typeof operation>(1 + Math.min(fields.length, 8)).fill(operation);
    });
    const parts = ['api', 'shell'] as const;
    const pids = parts.map((part) => shop.pidOf(part));
    const [statuses, roles, faults]: [number[], Role[], string[]] = [[], [], []];
    const [tried, entered] = [new Set<object>(), new Set<object>()];
    let slowest = 0;

    for (let round = 0; round * ROUND < size; round += 1) {
      await restoreShop(viaShell);
      const fixtures = await createFixtures(viaShell, round);
      await runConcurrently(Math.min(ROUND, size - round * ROUND), AT_ONCE, async (turn) => {
        const number = round * ROUND + turn;
        const random = seededRandom(`${seed} ${number}`);
        const operation = operations[number] ?? random.pick(drawn);
        // This call would make the fake providers fail, and a 5xx would then be the right answer.
        const isFaultSwitch = operation.path.endsWith('/sandbox/faults');
        const admitted = operation.access.flatMap(
          (scheme) => ADMITTED[scheme] ?? ['operator' as const],
        );
        const role = random.pick(random.oneIn(10) ? ROLES : admitted);
        const { path, headers, body } = badRequest(
          operation,
          fixtures.knownAt(operation.path),
          random,
        );
        const call = operation.path.startsWith('/internal/') ? direct : viaShell;
        const startedAt = performance.now();
        const answer = await call(operation.method, path, {
          headers: { ...fixtures.headers[role], ...headers },
          body: isFaultSwitch ? body?.replace('"calls"', '"call"') : body,
        });
        slowest = Math.max(slowest, performance.now() - startedAt);
        statuses.push(answer.status);
        roles.push(role);
        tried.add(operation);
        if (answer.status < 400) entered.add(operation);
        if (!failed(answer)) return;
        const sent = [path, JSON.stringify(headers), body ?? ''].map((text) => text.slice(0, 300));
        faults.push(
          `${number}, as ${role}: ${operation.method} ${sent.join(' ')} → ${answer.status} ${answer.text.slice(0, 80)}`,
        );
        if (process.env.DRILL_LOG) console.error(faults.at(-1));
      });
    }

    console.log(
      `  ${statuses.length} requests to ${tried.size} of ${operations.length} operations, of which ${entered.size} accepted some`,
    );
    console.log(
      `  As: ${tally(roles)}\n  Answers: ${tally(statuses)}; the slowest took ${Math.round(slowest)} ms`,
    );
    const ended = parts.filter((part, index) => shop.pidOf(part) !== pids[index]);
    return [
      expectNone('Answered 5xx, or not at all', faults),
      expectNone('Processes that ended', ended),
      ...parts.map((part) =>
        report(`Peak MB of the ${part}`, '', peakMegabytes(shop.pidOf(part)), {
          atMost: RESIDENT_MEGABYTES[part === 'api' ? engine : 'postgresql'],
        }),
      ),
    ].every(Boolean);
  });
}
