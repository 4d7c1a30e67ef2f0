import type { Metrics } from '@afiya/serving/metrics';
import type { ApiConnection } from './api-connection';
import type { Config } from './config';
import type { Gates } from './overload/gates';
import type { ShellAssets } from './pages/assets';
import type { Composer } from './releases/composer';
import type { RegistryWatch } from './releases/registry-watch';
import type { Counts } from './releases/release-counts';
import type { RendererPool } from './renderer-pool/renderer-pool';

/** What the shell's routes are built from. None of it holds anything of a shopper. */
export interface Shell {
  readonly config: Config;
  readonly api: ApiConnection;
  readonly composer: Composer;
  readonly registry: RegistryWatch;
  readonly gates: Gates;
  readonly renderers: RendererPool;
  readonly counts: Counts;
  readonly metrics: Metrics;
  readonly assets: ShellAssets;
}
