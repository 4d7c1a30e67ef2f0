import type { ToastOptions } from '@afiya/platform';
import type { FormOutcome } from '@afiya/platform/host';

/** What the shell answers to a form that a script has posted. */
export interface FormAnswer {
  readonly outcome: FormOutcome;
  readonly toasts: readonly ToastOptions[];
}
