import type { Metrics } from '@afiya/serving/metrics';
import type { Counts } from './release-counts';

const LABELS = ['remote', 'release'];

/** The same counts, given to Prometheus as well. */
export function withMetrics(counts: Counts, metrics: Metrics): Counts {
  const counter = (measure: string, help: string) =>
    metrics.counter(`afiya_release_${measure}_total`, help, LABELS);
  const counters = {
    views: counter('views', 'Pages in which a release had a part'),
    server_errors: counter('server_errors', 'Pages in which it failed on the server'),
    browser_errors: counter('browser_errors', 'Its faults, as browsers report them'),
  };
  return {
    close: counts.close,
    add(remote, release, measure) {
      counts.add(remote, release, measure);
      counters[measure]({ remote, release }, 1);
    },
  };
}
