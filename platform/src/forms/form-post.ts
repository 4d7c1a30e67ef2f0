import { privateSlice, type Store } from '../store/store';
import type { FormFeedback } from './action';

/** The hidden field that names a form's action, as `remote:name`. */
export const ACTION_FIELD = '_action';

export interface PostedFeedback extends FormFeedback {
  /** As in `ACTION_FIELD`. */
  readonly action: string;
}

/** How a post ended. */
export type FormOutcome =
  | { readonly location: string; readonly feedback?: undefined }
  | { readonly status: number; readonly feedback: PostedFeedback };

/** Posts a form without leaving the page, and shows how that ended. Resolves with whether it is done. */
export type SubmitForm = (fields: URLSearchParams) => Promise<boolean>;

/** The last form that came back on this page. */
export const feedbackSlice = privateSlice<PostedFeedback | null>('shell', 'feedback', null);

/** For a loader, which sees only its own remote's. */
export function feedbackFor(store: Store, remote: string): FormFeedback | undefined {
  const last = store.read(feedbackSlice);
  return last?.action.startsWith(`${remote}:`) ? last : undefined;
}
