import { fork } from 'node:child_process';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Part } from '../releases/composer';
import {
  REPORT_FD,
  type ActionCall,
  type ActionReport,
  type Answer,
  type PageRequest,
  type PageResult,
  type ReleaseModule,
  type StopReport,
  type Task,
} from '../renderer/messages';
import type { RendererOptions } from '../renderer/options';

export function describeStop({ culprit, cause }: StopReport): string {
  return `${culprit ? culprit.module || 'Its start-up code' : 'The renderer'} ${cause}`;
}

/** The renderer ended before it had answered. */
export class RendererStopped extends Error {
  constructor(
    readonly report: StopReport,
    /** Whether it was this very task that broke a limit. */
    readonly isOwnFault: boolean,
  ) {
    super(describeStop(report));
  }
}

export type ReleaseCode = Pick<Part, 'release' | 'code'>;

/** One child process that runs the remotes' code. */
export interface Renderer {
  readonly pid: number | undefined;
  /** Resolves when it has ended, just before its unanswered tasks are rejected. */
  readonly stopped: Promise<StopReport>;
  /** Rejects if the release's code throws, and can then be tried again. */
  load(release: ReleaseCode): Promise<unknown>;
  render(
    page: PageRequest,
    releases: readonly ReleaseCode[],
    barred?: readonly ReleaseModule[],
  ): Promise<PageResult>;
  act(call: ActionCall, releases: readonly ReleaseCode[]): Promise<ActionReport>;
  unloadAllBut(ids: ReadonlySet<string>): void;
  close(): Promise<void>;
}

export function forkRenderer(options: RendererOptions): Renderer {
  const child = fork(new URL('./renderer.js', import.meta.url), [JSON.stringify(options)], {
    // V8 collects garbage sooner under a limit. The watchdog's limit counts more than the heap, so
    // that one is reached first. A render makes much garbage, so it gets more room than the shell has.
    execArgv: [
      ...process.execArgv,
      '--max-semi-space-size=16',
      `--max-old-space-size=${options.memoryLimitMb}`,
    ],
    stdio: ['ignore', 'inherit', 'inherit', 'ipc', 'pipe'],
    serialization: 'advanced',
  });
  const exited = new Promise((resolve) => child.once('close', resolve).on('error', resolve));
  const stopped = text(child.stdio[REPORT_FD] as Readable)
    .then((json) => JSON.parse(json) as StopReport)
    .catch((): StopReport => ({ cause: 'ended unexpectedly' }));

  const waiting = new Map<
    number,
    { resolve(result: Answer['result']): void; reject(error: Error): void }
  >();
  const sent = new Map<string, { hasCode: boolean; loading: Promise<unknown> }>();
  let lastId = 0;
  let report: StopReport | undefined;

  child.on('message', ({ id, result, error }: Answer) => {
    if (error === undefined) waiting.get(id)?.resolve(result);
    else waiting.get(id)?.reject(new Error(error));
    waiting.delete(id);
  });
  void stopped.then((given) => {
    report = given;
    for (const [id, { reject }] of waiting) reject(new RendererStopped(given, id === given.task));
  });

  function send(task: Task): Promise<Answer['result']> {
    if (report) return Promise.reject(new RendererStopped(report, false));
    const id = (lastId += 1);
    // A message that cannot be sent is rejected with the others, when the process is seen to end.
    child.send({ id, task }, () => undefined);
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  }

  function load({ release, code }: ReleaseCode): Promise<unknown> {
    const hasCode = code !== undefined;
    const known = sent.get(release.release);
    if (known && (known.hasCode || !hasCode)) return known.loading;
    const entry = { hasCode, loading: send({ type: 'load', release, code }) };
    sent.set(release.release, entry);
    entry.loading.catch(() => Object.assign(entry, { hasCode: false, loading: Promise.resolve() }));
    return entry.loading;
  }

  return {
    pid: child.pid,
    stopped,
    load,
    render(page, parts, barred = []) {
      // Tasks arrive in order, so the page need not wait here for its releases.
      for (const part of parts) void load(part);
      const releases = parts.map(({ release }) => release.release);
      return send({ type: 'render', page, releases, barred }) as Promise<PageResult>;
    },
    act(call, parts) {
      for (const part of parts) void load(part);
      const releases = parts.map(({ release }) => release.release);
      return send({ type: 'act', ...call, releases }) as Promise<ActionReport>;
    },
    unloadAllBut(ids) {
      for (const release of sent.keys()) {
        if (ids.has(release)) continue;
        sent.delete(release);
        send({ type: 'unload', release }).catch(() => undefined);
      }
    },
    async close() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
