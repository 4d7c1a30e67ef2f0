import type { ComponentType } from 'react';

/** A fill as the shell hands it to a slot. */
export interface SlotFill {
  readonly id: string;
  readonly owner: string;
  /** Null when its remote is known to be out of order. It may suspend while its code arrives. */
  readonly Component: ComponentType<object> | null;
  /** Server only, where error boundaries do not run: called when the fill could not render. */
  readonly onServerFailure?: () => void;
  /** Server only: lets the fill's error out of Suspense, so that the shell can log it. */
  readonly unguarded?: boolean;
}
