import { INTERNAL_PATHS, type Hang } from '@afiya/contracts/releases/registry';
import type { Transport } from '@afiya/platform/host';
import type { Metrics } from '@afiya/serving/metrics';
import type { FastifyBaseLogger } from 'fastify';
import type { StopReport } from '../renderer/messages';
import { describeStop } from './renderer-process';

/** Logs and counts each hang, and tells the API, which withdraws a canary or a preview. */
export function stopReporter(
  api: Transport,
  log: FastifyBaseLogger,
  metrics: Metrics,
): (report: StopReport) => void {
  const count = metrics.counter(
    'afiya_renderer_stops_total',
    'Loops, memory hogs and loaders that never answered',
    ['remote', 'release'],
  );
  return (report) => {
    const { remote = '', release = '' } = report.culprit ?? {};
    const detail = describeStop(report);
    log.error({ ...report.culprit, detail }, 'Rendering was stopped');
    count({ remote, release }, 1);
    if (!report.culprit) return;
    // If the API misses this, the release's next hang is reported too.
    const body: Hang = { remote, release, detail };
    api({ method: 'POST', path: INTERNAL_PATHS.hang, body }).catch(() => undefined);
  };
}
