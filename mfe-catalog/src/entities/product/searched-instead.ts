import type { ProductList } from '@afiya/contracts/catalog/endpoints';

/** Tells the shopper when the results are not for the words that they typed. */
export function searchedInstead({
  corrected_q,
  shortened_q,
}: Pick<ProductList, 'corrected_q' | 'shortened_q'>): string | undefined {
  if (shortened_q)
    return `No results found for all of those words. Showing “${shortened_q}” instead.`;
  return corrected_q && `No results found for that spelling. Showing “${corrected_q}” instead.`;
}
