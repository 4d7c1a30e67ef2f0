import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { ProcessReport } from '@afiya/contracts/common/process-report';
import { Failure } from '../failure';

const FIRST_BACK_OFF_MS = 250;
const LONGEST_BACK_OFF_MS = 10_000;

/** Given a large machine, V8 lets a heap grow to four times what is alive before it collects. */
const V8_FLAGS = ['--heap-growing-percent=50'];

type Ready = Extract<ProcessReport, { type: 'ready' }>;

export interface Supervised {
  /** Resolves once it listens. From then on it is started again, on that port, whenever it ends. */
  start(env: NodeJS.ProcessEnv): Promise<Ready>;
  stop(): Promise<void>;
  readonly pid: number | undefined;
}

/** A child also stops by itself when this process dies, since its channel then closes. */
export function supervised(name: string, program: string, logsTo: 'inherit' | 2): Supervised {
  let child: ChildProcess | undefined;
  let isStopping = false;

  function launch(env: NodeJS.ProcessEnv): Promise<Ready> {
    return new Promise((resolve, reject) => {
      child = fork(program, {
        env,
        execArgv: V8_FLAGS,
        stdio: ['ignore', logsTo, 'inherit', 'ipc'],
      });
      child.on('message', (report: ProcessReport) => {
        if (report.type === 'progress') console.error(`${report.message}…`);
        else if (report.type === 'failed') reject(new Failure(report.message));
        else resolve(report);
      });
      child.once('error', reject);
      child.once('close', () => reject(new Failure(`The ${name} ended before it was ready.`)));
    });
  }

  async function revive(env: NodeJS.ProcessEnv): Promise<void> {
    for (let wait = FIRST_BACK_OFF_MS; ; wait = Math.min(2 * wait, LONGEST_BACK_OFF_MS)) {
      // Also lets a Ctrl-C, which reaches the children too, be noticed first.
      await pause(wait);
      if (isStopping) return;
      console.error(`The ${name} has stopped. Starting it again…`);
      try {
        await launch(env);
        return void child?.once('exit', () => void revive(env));
      } catch (error) {
        console.error((error as Error).message);
      }
    }
  }

  return {
    get pid() {
      return child?.pid;
    },
    async start(env) {
      const ready = await launch(env);
      child?.once('exit', () => void revive({ ...env, PORT: String(ready.port) }));
      return ready;
    },
    async stop() {
      isStopping = true;
      if (child?.kill('SIGTERM')) await once(child, 'exit');
    },
  };
}
