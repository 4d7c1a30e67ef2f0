import type { FormFeedback } from '../forms/action';
import type { Host } from '../host/host';

export interface LoaderArgs {
  readonly host: Host;
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly url: URL;
  /** Aborts when the shopper moves on. */
  readonly signal: AbortSignal;
  /** There when one of this remote's forms has just come back on this page. */
  readonly feedback?: FormFeedback;
}

/** A page's props: what its loader returned, which must be plain JSON. */
export interface PageProps<Loader extends (args: LoaderArgs) => unknown> {
  readonly data: Awaited<ReturnType<Loader>>;
}

/** For a page's optional `shouldReload`, which can spare the loader when only the URL changes. */
export interface ReloadArgs {
  readonly currentUrl: URL;
  readonly nextUrl: URL;
}

export interface PreloadArgs {
  readonly host: Host;
  readonly url: URL;
}

/** A loader's verdict that there is no page to show. Its message is shown to the shopper. */
export class PageProblem extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Throw this in a loader for the 404 screen, with a line such as "Brand not found". */
export function notFound(message = ''): Error {
  return new PageProblem(404, message);
}
