import type { Script } from '../../composition/release-snapshot';

/** The shell's own built files. */
export interface ShellAssets {
  /** By path under `/shell/`. In memory, so that a new build on disk cannot break a running shell. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly script: Script;
}
