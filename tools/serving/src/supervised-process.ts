import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { ProcessReport } from '@afiya/contracts/common/process-report';

const FIRST_BACK_OFF_MS = 250;
const LONGEST_BACK_OFF_MS = 10_000;

type Ready = Extract<ProcessReport, { type: 'ready' }>;

/** The program did not get as far as listening. The message is fit to show without a stack. */
export class StartError extends Error {}

export interface SupervisedOptions {
  readonly nodeFlags: string[];
  /** Where its standard output goes: to ours, or to our standard error. */
  readonly logsTo?: 'inherit' | 2;
  /** Whether it is started again, on the same port, whenever it ends by itself. */
  readonly restarts?: boolean;
}

export interface Supervised {
  /** Resolves once it listens. */
  start(env: NodeJS.ProcessEnv): Promise<Ready>;
  stop(): Promise<void>;
  readonly pid: number | undefined;
}

/** Runs the shell or the API as a child process, which also ends if this process dies. */
export function supervised(
  name: string,
  program: string,
  { nodeFlags, logsTo = 'inherit', restarts = false }: SupervisedOptions,
): Supervised {
  let child: ChildProcess | undefined;
  let isStopping = false;

  function launch(env: NodeJS.ProcessEnv): Promise<Ready> {
    return new Promise((resolve, reject) => {
      child = fork(program, {
        env,
        execArgv: nodeFlags,
        stdio: ['ignore', logsTo, 'inherit', 'ipc'],
      });
      child.on('message', (report: ProcessReport) => {
        if (report.type === 'progress') console.error(`${report.message}…`);
        else if (report.type === 'failed') reject(new StartError(report.message));
        else resolve(report);
      });
      child.once('error', reject);
      child.once('close', () => reject(new StartError(`The ${name} ended before it was ready.`)));
    });
  }

  async function restart(env: NodeJS.ProcessEnv): Promise<void> {
    for (let wait = FIRST_BACK_OFF_MS; ; wait = Math.min(2 * wait, LONGEST_BACK_OFF_MS)) {
      // Also lets a Ctrl-C, which reaches the children too, be noticed first.
      await pause(wait);
      if (isStopping) return;
      console.error(`The ${name} has stopped. Starting it again…`);
      try {
        await launch(env);
        return void child?.once('exit', () => void restart(env));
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
      if (restarts) child?.once('exit', () => void restart({ ...env, PORT: String(ready.port) }));
      return ready;
    },
    async stop() {
      isStopping = true;
      if (child?.kill('SIGTERM')) await once(child, 'exit');
    },
  };
}
