import type { ImportStatus } from '@afiya/contracts/backoffice/imports';
import type { Core } from '../../../../core/core';
import type { ShopSettings } from '../../../../core/shop-settings';
import type { OldLinks } from '../../../catalog';
import type { Scratch } from '../files/temporary-files';

/** What each step of one import works with. */
export interface Run {
  id: string;
  core: Core;
  scratch: Scratch;
  settings: ShopSettings;
  oldLinks: OldLinks;
  shopName: string;
  /** Notes how far the present status has come. It is written down every so often. */
  progress(status: ImportStatus, share: number): void;
  /** Lets waiting requests through, and throws if the shop is stopping. */
  pause(): Promise<void>;
}
