import type { Messages } from '@afiya/contracts/i18n/format-message';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { State } from '@afiya/platform/host';
import type { Outcome } from './load-outcome';
import type { ModuleRef, Snapshot } from './release-snapshot';

export const PAGE_DATA_ID = 'page-data';
export const ROOT_ID = 'shop';
export const STYLE_KEY = 'a';

/** What the server hands to the browser, so that hydration fetches no data again. */
export interface PageData {
  readonly snapshot: Snapshot;
  /** Both are left out of an English page. The messages are the shell's and the platform's. */
  readonly locale?: Locale;
  readonly messages?: Messages;
  readonly state: State;
  readonly loaderData: Record<string, Outcome>;
  /** The page's own module, unless the server showed an error screen in its place. */
  readonly page?: ModuleRef;
  /** The fills that the server rendered. */
  readonly fills: readonly ModuleRef[];
  /** The ids of the fills that it could not render, which this tab then leaves alone. */
  readonly failedFills: readonly string[];
}
