import { ApiError } from '@afiya/platform';
import type { Draft } from './product-draft';

const MERGED =
  'Somebody changed this product while you were editing. The form now has their changes and yours: check it, and save again.';

/** Lists every edited figure that a sale has changed meanwhile. The API reports only the first. */
export function mergedRefusal(code: string, base: Draft, merged: Draft): ApiError {
  const overtaken = merged.variants.flatMap(({ key, seen, stock }, at) => {
    const was = base.variants.find((each) => each.key === key)?.seen;
    if (was === undefined || was === seen || stock === `${seen ?? ''}`) return [];
    const message = `The stock went from ${was ?? 'not counted'} to ${seen ?? 'not counted'} while you were editing. Check your figure and save again`;
    return [[`variants.${at}.stock`, [message]] as [string, string[]]];
  });
  return new ApiError(409, { code, message: MERGED, errors: Object.fromEntries(overtaken) });
}
