import { ApiError } from '@afiya/platform';
import { controlsIn, identityOf, labelOf } from './form-entries';

export const FAULT = 'Something went wrong. Please try again';
export const HALF_TYPED_DAY = 'Enter a real day with its month and year';
const HALF_TYPED = 'Finish typing this, or empty it';

export interface Problem {
  /** Empty when a field shows it. */
  readonly message: string;
  readonly fields: Record<string, string[]>;
}

/** A browser gives a half-typed date or number as an empty one, which would be saved as "none". */
export function refuseHalfTyped(form: HTMLFormElement): void {
  const wrong = controlsIn(form)
    .filter(({ validity }) => validity.badInput)
    .map((control) => ({ control, text: control.type === 'date' ? HALF_TYPED_DAY : HALF_TYPED }));
  if (!wrong[0]) return;
  throw new ApiError(422, {
    code: 'invalid_input',
    message: `${labelOf(wrong[0].control)}: ${wrong[0].text}`,
    errors: Object.fromEntries(wrong.map(({ control, text }) => [identityOf(control), [text]])),
  });
}

export function problemOf(error: unknown, showsErrors: (field: string) => boolean): Problem {
  const { message, errors } = error instanceof ApiError ? error : { message: FAULT, errors: {} };
  return { message: Object.keys(errors).some(showsErrors) ? '' : message, fields: errors };
}

/** What is left of a problem once a field has been changed. */
export function without(problem: Problem | null, field: string): Problem | null {
  const others = Object.entries(problem?.fields ?? {}).filter(([name]) => name !== field);
  return others.length > 0 ? { message: '', fields: Object.fromEntries(others) } : null;
}
