import type { Host } from '../host/host';

export interface ActionHost extends Host {
  /** Sets a cookie that the remote's manifest lists. Without a value, removes it. */
  setCookie(name: string, value?: string | null): void;
}

export interface ActionArgs {
  readonly host: ActionHost;
  /** The posted fields, with the button that was pressed. Anyone can post anything, so check them. */
  readonly form: URLSearchParams;
  /** These two are of the page that the form was on, which for a fill is another team's. */
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly url: URL;
}

/** What a form shows when it comes back to the shopper. */
export interface FormFeedback {
  /** What was sent, by field, without any field whose name holds "password". */
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly errors: Readonly<Record<string, string | undefined>>;
  readonly message?: string;
}

/** Nothing for the same page afresh, a `redirect(…)` for another, or feedback for the form again. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- So that an action needs no `return`.
export type ActionResult = Partial<FormFeedback> | Response | void;

export type Action = (args: ActionArgs) => ActionResult | Promise<ActionResult>;
