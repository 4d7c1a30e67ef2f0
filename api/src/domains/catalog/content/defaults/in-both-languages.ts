import { translatorOf } from '../../../../core/language/translator';

/** A default text as a merchant would enter it: `both('title', msg('Home'))` has `title` and `title_ar`. */
export function both<Field extends string>(
  field: Field,
  message: string,
  values?: Record<string, string>,
): Record<Field | `${Field}_ar`, string> {
  const texts = {
    [field]: translatorOf('en')(message, values),
    [`${field}_ar`]: translatorOf('ar')(message, values),
  };
  return texts as Record<Field | `${Field}_ar`, string>;
}
