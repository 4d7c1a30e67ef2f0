import { watch } from 'node:fs';

const SETTLE_MS = 150;

/** Runs `work` after files in these folders change: one run at a time, and once for a burst. */
export function onChange(folders: string[], files: RegExp, work: () => Promise<unknown>): void {
  let timer: NodeJS.Timeout | undefined;
  let last: Promise<unknown> = Promise.resolve();
  const run = (): void => {
    last = last.then(work).catch((error: Error) => console.error(error.message));
  };
  for (const folder of folders) {
    watch(folder, { recursive: true }, (_, file) => {
      if (!file || !files.test(file) || file.includes('.test.')) return;
      clearTimeout(timer);
      timer = setTimeout(run, SETTLE_MS);
    });
  }
}
