// For whoever builds a host: the shell, and the test host. Remotes import the package's root.
export {
  createApiClient,
  exchange,
  FAILED,
  UNREACHABLE,
  type ApiRequest,
  type Transport,
} from '../api/api-client';
export { ACTION_FIELD, feedbackFor, feedbackSlice } from '../forms/form-post';
export type { FormOutcome, SubmitForm } from '../forms/form-post';
export { formAgain, runAction, UNCERTAIN_POST } from '../forms/run-action';
export { showOutcome } from '../forms/show-outcome';
export { ENGLISH, type Language } from '../language/language';
export { owned } from '../language/owned';
export { PageProblem } from '../pages/page';
export type { SlotFill } from '../slots/slot-fill';
export { valueOf, type State } from '../store/store';
export { OwnerContext, PlatformContext, usePlatform } from './context';
export { createPlatform, type Platform, type PlatformParts } from './platform';
export { readCookie } from './read-cookie';
