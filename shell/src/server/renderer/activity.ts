import type { StopReport } from './messages';

export type Running = Omit<StopReport, 'cause'>;

const PROGRESS = 0;
const LENGTH = 1;
const HEADER_BYTES = 8;
/** Above the longest names that a release's description allows. */
const TEXT_BYTES = 1024;

/**
 * What the renderer is doing, in memory that it shares with its watchdog thread. No message could
 * carry this, since a thread that is stuck sends none.
 */
export class Activity {
  private readonly header: Int32Array;
  private readonly text: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(HEADER_BYTES + TEXT_BYTES)) {
    this.header = new Int32Array(memory, 0, 2);
    this.text = Buffer.from(memory, HEADER_BYTES);
  }

  /** Stands still while the renderer is stuck. */
  get progress(): number {
    return Atomics.load(this.header, PROGRESS);
  }

  advance(): void {
    Atomics.add(this.header, PROGRESS, 1);
  }

  /** A `Running` as JSON. It can be garbled if it is read just as it changes. */
  get label(): string {
    return this.text.toString('utf8', 0, Atomics.load(this.header, LENGTH));
  }

  set label(json: string) {
    Atomics.store(this.header, LENGTH, this.text.write(json));
  }
}

export function readLabel(label: string): Running {
  try {
    return JSON.parse(label) as Running;
  } catch {
    return {};
  }
}
