import { privateSlice } from '@afiya/platform';
import type { Card } from '../../entities/product/card-data';
import type { Highlights } from '../../entities/product/fetch-highlights';
import type { Crumb, PageMeta } from '../../shared/page-meta/page-meta';
import type { Controls } from './listing-controls';
import type { Paging } from './listing-pages';

export interface Listing {
  /** The address of exactly this view. */
  address: string;
  meta: PageMeta;
  title: string;
  lead: string;
  picture?: string;
  /** Lists to go on to: the categories under this one. */
  children?: Crumb[];
  /** Null except on the search page. */
  searchText: string | null;
  total: number;
  /** How many products come before the first card, on pages that are not shown. */
  skipped: number;
  cards: Card[];
  /** Where the cards of the latest page start. */
  latestFrom: number;
  controls: Controls;
  paging: Paging;
  /** Offered when a search finds nothing. */
  alternatives: Highlights | null;
}

/** The list that the tab showed last. Its next page is added to it, and Back returns to it. */
export const shownListing = privateSlice<Listing | null>('catalog', 'listing', null);
