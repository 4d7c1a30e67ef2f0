import type { ProductEdit } from '@afiya/contracts/backoffice/products';
import { Refusal } from '../../../core/http/refusal';

/** Refuses an edit that cannot be sold as it stands, with a message at each field that is wrong. */
export function validateProduct({ status, variants, pictures }: ProductEdit): void {
  const errors: Record<string, string[]> = {};
  const values = new Set<string>();
  const ids = new Set<number | undefined>();

  variants.forEach((variant, at) => {
    const wrong = (field: string, message: string) =>
      (errors[`variants.${at}.${field}`] = [message]);
    const { id, shelf_price: price, reduced_price: reduced } = variant;
    const value = variant.value.toLowerCase();
    if (!value && variants.length > 1) wrong('value', 'Name each variant, such as "60 capsules"');
    else if (values.has(value)) wrong('value', 'Another variant has this name');
    if (id && ids.has(id)) wrong('id', 'This variant is listed twice');
    if (status === 'live' && price === 0)
      wrong('shelf_price', 'Give it a price, or keep the product as a draft');
    if (reduced !== null && (reduced >= price || reduced === 0))
      wrong('reduced_price', 'A sale price is above 0 and below the regular price');
    values.add(value);
    ids.add(id);
  });
  pictures.forEach(({ variant }, at) => {
    if (variant !== null && variant >= variants.length)
      errors[`pictures.${at}.variant`] = ['This picture is of a variant that is not listed'];
  });

  const [message] = Object.values(errors).flat();
  if (message) throw new Refusal(422, 'invalid_input', message, errors);
}
