import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Variables } from '../core/config/environment';
import { packageFile } from '../package-file';

export interface ApiProcess {
  /** Rejects with the message of a start that failed. */
  ready: Promise<{ origin: string; notes: string[] }>;
  /** Resolves with the exit code. `disconnect` closes the channel, as a parent that dies would. */
  stop(how: NodeJS.Signals | 'disconnect'): Promise<number | null>;
}

/** The build starts sooner than the source, but only a caller that has just made it can trust it. */
const [PROGRAM, ...HOOKS] = process.env.AFIYA_TEST_BUILT
  ? ['dist/main.js']
  : ['src/main.ts', '--import=@afiya/build/jest/source-hooks.js'];

/** Runs the API as `afiya start` would run it: a child process on a free port. */
export function forkApi(variables: Variables): ApiProcess {
  const child = fork(packageFile(PROGRAM), {
    execArgv: ['--require=@afiya/build/short-run.cjs', ...HOOKS],
    env: { PATH: process.env.PATH, PORT: '0', LOG_LEVEL: 'error', ...variables },
  });
  const exited = once(child, 'exit').then(([code]) => code as number | null);
  return {
    ready: new Promise((resolve, reject) => {
      child.on(
        'message',
        (report: { type: string; port: number; notes: string[]; message: string }) => {
          if (report.type === 'ready')
            resolve({ origin: `http://127.0.0.1:${report.port}`, notes: report.notes });
          if (report.type === 'failed') reject(new Error(report.message));
        },
      );
      void exited.then((code) => reject(new Error(`The API exited with ${code}`)));
    }),
    stop(how) {
      if (how === 'disconnect') child.disconnect();
      else child.kill(how);
      return exited;
    },
  };
}
