import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { ProcessReport } from '@afiya/contracts/common/process-report';

type Ready = Extract<ProcessReport, { type: 'ready' }>;

export interface Restartable {
  /** Stops the running program, if there is one, and starts it anew. */
  start(env: NodeJS.ProcessEnv): Promise<Ready>;
  stop(): Promise<void>;
}

export function restartable(program: string): Restartable {
  let child: ChildProcess | undefined;

  async function stop(): Promise<void> {
    if (child?.kill('SIGTERM')) await once(child, 'exit');
  }

  return {
    stop,
    async start(env) {
      await stop();
      const started = (child = fork(program, { env, execArgv: ['--enable-source-maps'] }));
      return new Promise((resolve, reject) => {
        started.once('close', () => reject(new Error(`${program} ended before it was ready.`)));
        started.on('message', (report: ProcessReport) => {
          if (report.type === 'progress') console.log(`${report.message}…`);
          else if (report.type === 'failed') reject(new Error(report.message));
          else resolve(report);
        });
      });
    },
  };
}
