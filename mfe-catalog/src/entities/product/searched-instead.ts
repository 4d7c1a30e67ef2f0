import type { ProductList } from '@afiya/contracts/catalog/endpoints';
import { t } from '@afiya/shared-ui';

/** Tells the shopper when the results are not for the words that they typed. */
export function searchedInstead({
  corrected_q,
  shortened_q,
}: Pick<ProductList, 'corrected_q' | 'shortened_q'>): string | undefined {
  if (shortened_q)
    return t('No results found for all of those words. Showing “{words}” instead.', {
      words: shortened_q,
    });
  return (
    corrected_q &&
    t('No results found for that spelling. Showing “{words}” instead.', { words: corrected_q })
  );
}
