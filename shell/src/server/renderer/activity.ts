import type { StopReport } from './messages';

export type Running = Omit<StopReport, 'cause'>;

const PROGRESS = 0;
const LENGTH = 1;
const IS_CURRENT = 2;
const HEADER_BYTES = 12;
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
    this.header = new Int32Array(memory, 0, 3);
    this.text = Buffer.from(memory, HEADER_BYTES);
  }

  /** Stands still while the renderer is stuck. */
  get progress(): number {
    return Atomics.load(this.header, PROGRESS);
  }

  advance(): void {
    Atomics.add(this.header, PROGRESS, 1);
  }

  /** False once the shell's own code has taken over from the code that `label` names. */
  get isCurrent(): boolean {
    return Atomics.load(this.header, IS_CURRENT) === 1;
  }

  set isCurrent(isSo: boolean) {
    Atomics.store(this.header, IS_CURRENT, Number(isSo));
  }

  /** The last remote's code to run: a `Running` as JSON. It can be garbled if it is read just as it changes. */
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
