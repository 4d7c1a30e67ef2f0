import type { Manifest } from '@afiya/contracts/releases/manifest';
import type { Mode } from '../webpack/base-config';

export interface RemoteBuild {
  readonly folder: string;
  readonly output: string;
  readonly manifest: Manifest;
  readonly mode: Mode;
}
