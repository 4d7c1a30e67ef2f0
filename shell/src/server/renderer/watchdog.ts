// The entry of a thread inside each renderer. It ends the process when that breaks a limit.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { Activity } from './activity';
import { createLimitCheck, SAMPLE_INTERVAL_MS } from './limits';
import { REPORT_FD } from './messages';
import type { RendererOptions } from './options';

const { memory, options } = workerData as { memory: SharedArrayBuffer; options: RendererOptions };
const activity = new Activity(memory);
const check = createLimitCheck(options);

setInterval(() => {
  const { user, system } = process.cpuUsage();
  const report = check({
    progress: activity.progress,
    label: activity.label,
    isCurrent: activity.isCurrent,
    cpuMs: (user + system) / 1000,
    residentMb: process.memoryUsage.rss() / 2 ** 20,
  });
  if (!report) return;
  try {
    writeSync(REPORT_FD, JSON.stringify(report));
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}, SAMPLE_INTERVAL_MS);
