import type { Release } from '@afiya/contracts/releases/registry';
import type { State } from '@afiya/platform/host';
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
  readonly caller: Caller;
  /** Only those that page scripts may see. */
  readonly cookies: Record<string, string | undefined>;
  readonly token?: string;
  readonly state: State;
  /** There is a token, but the API could not say whose. */
  readonly isSessionUnknown?: boolean;
  /** A call for this page has run out of time already, so no other is made. */
  readonly isApiSilent?: boolean;
  /** Changes when the shell drops its cached answers, and the renderer then drops its own. */
  readonly cacheGeneration: number;
}

export interface Fault {
  readonly remote: string;
  readonly message: string;
  /** The API or a service gave a bad answer, which says little of the release. */
  readonly isFailedCall: boolean;
}

export interface PageContent {
  readonly markup: Markup;
  /** The `PageData`, as JSON. */
  readonly dataJson: string;
  /** The page's own module, unless it failed, and the fills that were rendered. */
  readonly used: readonly ModuleRef[];
  readonly route?: { readonly remote: string; readonly path: string };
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

export type Task = LoadTask | RenderTask | { readonly type: 'unload'; readonly release: string };

export interface Answer {
  readonly id: number;
  readonly result?: PageResult;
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
