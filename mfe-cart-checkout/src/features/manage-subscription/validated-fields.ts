import type { Fields } from '../../entities/checkout-form/checkout-form';
import type { Errors, Values } from '../../entities/checkout-form/form-values';

type State<Value> = [Value, (next: Value) => void];

/** A dialog's fields. An error from `found` shows once its field is left, and goes when it is edited. */
export function validatedFields(
  [values, setValues]: State<Values>,
  [errors, setErrors]: State<Errors>,
  found: Errors,
): Fields {
  return {
    values,
    errors,
    set(name, value) {
      setValues({ ...values, [name]: value });
      setErrors({ ...errors, [name]: undefined });
    },
    check: (name) => values[name] && setErrors({ ...errors, [name]: found[name] }),
  };
}
