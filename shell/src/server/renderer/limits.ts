import { readLabel } from './activity';
import type { StopReport } from './messages';
import type { RendererOptions } from './options';

export const SAMPLE_INTERVAL_MS = 50;

/** Code that blocks without using the processor is given this many times the limit. */
const IDLE_ALLOWANCE = 5;
/** One task's share of the memory limit, above which the excess is its fault. */
const HOG_SHARE = 1 / 3;
/** The share of the processor that one task's code may keep for as long as it likes. */
const ALLOWED_SHARE = 1 / 4;
const MAX_TALLIES = 1000;

export interface Sample {
  readonly progress: number;
  readonly label: string;
  readonly isCurrent: boolean;
  readonly cpuMs: number;
  readonly residentMb: number;
}

/** Takes samples of a renderer, at even intervals, and says when it must be stopped. */
export function createLimitCheck({
  timeLimitMs,
  memoryLimitMb,
}: Pick<RendererOptions, 'timeLimitMs' | 'memoryLimitMb'>): (
  sample: Sample,
) => StopReport | undefined {
  const growthBy = new Map<string, number>();
  const excessBy = new Map<string, number>();
  let previous: Sample | undefined;
  let cpuAtProgress = 0;
  let stuckMs = 0;

  function checkMemory({ label, residentMb }: Sample): StopReport | undefined {
    const growth = residentMb - (previous?.residentMb ?? residentMb);
    if (growthBy.size > MAX_TALLIES) growthBy.clear();
    if (growth > 0) growthBy.set(label, (growthBy.get(label) ?? 0) + growth);
    if (residentMb <= memoryLimitMb) return undefined;
    // A slow leak has no such task, and whoever happens to be running is not blamed for it.
    const [hog = ''] = [...growthBy].find(([, mb]) => mb > memoryLimitMb * HOG_SHARE) ?? [];
    return { cause: `took more than ${memoryLimitMb} MB of memory`, ...readLabel(hog) };
  }

  // Processor time counts, and samples rather than the clock. So a machine that is busy, or was
  // asleep, gets no release blamed.
  function checkTime({ progress, label, cpuMs }: Sample): StopReport | undefined {
    if (progress === previous?.progress) stuckMs += SAMPLE_INTERVAL_MS;
    else [stuckMs, cpuAtProgress] = [0, cpuMs];
    const isLooping = stuckMs >= timeLimitMs && cpuMs - cpuAtProgress >= timeLimitMs * 0.8;
    if (!isLooping && stuckMs < timeLimitMs * IDLE_ALLOWANCE) return undefined;
    return { cause: `ran for more than ${timeLimitMs} ms without a pause`, ...readLabel(label) };
  }

  /** Finds a loop that pauses now and then. */
  function checkShare({ label, isCurrent, cpuMs }: Sample): StopReport | undefined {
    const used = Math.min(cpuMs - (previous?.cpuMs ?? cpuMs), SAMPLE_INTERVAL_MS);
    if (isCurrent) excessBy.set(label, (excessBy.get(label) ?? 0) + used);
    for (const [each, before] of excessBy) {
      const excess = before - SAMPLE_INTERVAL_MS * ALLOWED_SHARE;
      if (excess > timeLimitMs)
        return { cause: `ran for more than ${timeLimitMs} ms in all`, ...readLabel(each) };
      if (excess > 0) excessBy.set(each, excess);
      else excessBy.delete(each);
    }
    return undefined;
  }

  return (sample) => {
    const report = checkMemory(sample) ?? checkTime(sample) ?? checkShare(sample);
    previous = sample;
    return report;
  };
}
