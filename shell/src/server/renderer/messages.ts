import type { Locale } from '@afiya/contracts/i18n/locale';
import type { ReleaseAction } from '@afiya/contracts/releases/description';
import type { Release } from '@afiya/contracts/releases/registry';
import type { FormOutcome, State } from '@afiya/platform/host';
import type { ModuleRef } from '../../composition/release-snapshot';
import type { Caller } from '../api-connection';
import type { CarriedToast } from '../pages/flash-toasts';
import type { Markup } from './render-markup';

// What the shell and its renderers say to each other. Everything here is copied between processes.

/** One exposed module of a release. Its name is empty for the code that runs as the release loads. */
export interface ReleaseModule {
  readonly remote: string;
  readonly release: string;
  readonly module: string;
}

/** What a page is made from, besides the releases. */
export interface PageRequest {
  readonly url: string;
  /** The default is English, whatever the address starts with. */
  readonly locale?: Locale;
  readonly caller: Caller;
  /** Only those that page scripts may see. */
  readonly cookies: Record<string, string | undefined>;
  readonly token?: string;
  readonly state: State;
  /** There is a token, but the API could not say whose. */
  readonly isSessionUnknown?: boolean;
  /** A call for this page has run out of time already, so no other is made. */
  readonly isApiSilent?: boolean;
  /** The API's revision, asked for after the request arrived. Without it, no answer is reused. */
  readonly revision?: string;
  /** The ids of this address's renderings whose markup the shell has, and so need not be sent. */
  readonly held?: readonly string[];
  /** Nobody is likely to ask for this address again, so nothing of it is kept. */
  readonly isPassing?: boolean;
  /** It is rendered ahead of the pages that are waiting. */
  readonly isPriority?: boolean;
}

export interface Fault {
  readonly remote: string;
  readonly message: string;
  /** The API or a service gave a bad answer, which says little of the release. */
  readonly isFailedCall: boolean;
}

/** One render of a page, which serves every request that would have come out the same. */
export interface Rendering {
  readonly id: string;
  readonly status: number;
  /** The page's own module, unless it failed, and the fills that were rendered. */
  readonly used: readonly ModuleRef[];
  readonly route?: { readonly remote: string; readonly path: string };
  /** Whether the renderer may name it again. */
  readonly isReusable: boolean;
}

export interface SharedPart {
  readonly markup: Markup;
  /** The `PageData` as JSON, up to the shopper's own slices. */
  readonly dataStart: string;
}

export interface PageContent extends Rendering {
  /** Left out if the shell holds it. */
  readonly shared?: SharedPart;
  /** The rest of the JSON. */
  readonly dataEnd: string;
  /** Set if the whole page follows from the request's state, the revision and these cookies. */
  readonly cookiesRead?: Map<string, string | undefined>;
}

export type PageResult = {
  readonly status: number;
  readonly faults: readonly Fault[];
  /** The remotes that had a barred module on the page, which was left out. */
  readonly leftOut: readonly string[];
  /** Its loader never answered, though the API did. That stops no renderer. */
  readonly hang?: StopReport;
} & (PageContent | { readonly location: string; readonly toasts: readonly CarriedToast[] });

export interface LoadTask {
  readonly type: 'load';
  readonly release: Release;
  /** Without it, the release's routes are known but none of its modules is there. */
  readonly code?: string;
}

export interface RenderTask {
  readonly type: 'render';
  readonly page: PageRequest;
  /** The ids of releases that were loaded before. */
  readonly releases: readonly string[];
  readonly barred: readonly ReleaseModule[];
}

export interface ActionTask {
  readonly type: 'act';
  readonly page: PageRequest;
  readonly releases: readonly string[];
  readonly action: ReleaseAction;
  /** Who is to blame if it breaks a limit. */
  readonly culprit: ReleaseModule;
  /** The form, URL-encoded. */
  readonly body: string;
}

export type ActionCall = Omit<ActionTask, 'type' | 'releases'>;

export interface CookieChange {
  readonly name: string;
  readonly days: number;
  /** Absent for a cookie that was removed. */
  readonly value?: string;
}

export interface ActionReport {
  readonly outcome: FormOutcome;
  readonly toasts: readonly CarriedToast[];
  readonly cookies: readonly CookieChange[];
  readonly faults: readonly Fault[];
  readonly hang?: StopReport;
}

export type Task =
  LoadTask | RenderTask | ActionTask | { readonly type: 'unload'; readonly release: string };

export interface Answer {
  readonly id: number;
  readonly result?: PageResult | ActionReport;
  readonly error?: string;
}

/** The descriptor on which a renderer that is about to end writes its `StopReport`. */
export const REPORT_FD = 4;

export interface StopReport {
  /** Continues a sentence about the culprit, as in "ran for 1000 ms without a pause". */
  readonly cause: string;
  readonly culprit?: ReleaseModule;
  /** The task that the culprit was running for. */
  readonly task?: number;
}
