import type { FormFeedback } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { Problem } from '../../entities/checkout-form/checkout-form';
import { knownValues, type Errors, type Values } from '../../entities/checkout-form/form-values';

export interface PostedForm {
  values?: Partial<Values>;
  errors?: Errors;
  problem?: Problem;
}

/** How the form starts when it has come back from a plain post. */
export function postedForm(feedback: FormFeedback | undefined): PostedForm {
  if (!feedback) return {};
  const errors = knownValues(Object.entries(feedback.errors));
  // Without scripts nothing scrolls to the field, so the bar at the foot of the screen says it too.
  const [first, second] = Object.values(feedback.errors);
  const error = feedback.errors.order ?? (second ? t('Please correct the marked fields') : first);
  const message = error ?? feedback.message;
  return {
    values: knownValues(Object.entries(feedback.values)),
    errors,
    problem: message ? { message, tone: error ? 'danger' : 'info' } : undefined,
  };
}
