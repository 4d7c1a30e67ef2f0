import { ApiError, isRefusal } from '@afiya/platform';
import { PageProblem } from '@afiya/platform/host';

export interface Problem {
  readonly status: number;
  /** Safe to show. A fault's own words never get here. */
  readonly message?: string;
}

/** How loading a page ended. It is data and not a throw, so that it travels to the browser as is. */
export type Outcome = { readonly data?: unknown; readonly problem?: Problem };

/** A remote whose code could not be fetched or started. Whoever tried has logged the cause. */
export class RemoteUnavailable extends Error {}

export function problemFrom(error: unknown): Problem {
  if (error instanceof PageProblem || isRefusal(error)) {
    return { status: error.status, message: error.message };
  }
  if (error instanceof ApiError && error.status === 0)
    return { status: 503, message: error.message };
  return { status: error instanceof ApiError || error instanceof RemoteUnavailable ? 503 : 500 };
}
