import { ApiError, type LoaderArgs } from '@afiya/platform';
import { localPath } from '@afiya/shared-ui';
import { shownListing, type Listing } from '../../features/listing/listing';
import type { Failure } from '../../features/listing/listing-failure';
import { loadListing } from '../../features/listing/load-listing';

const mayPass = (error: unknown): error is ApiError =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

/** A list that is on screen stays there when its next page, or a filter, cannot be had. */
export async function loader(args: LoaderArgs): Promise<{ listing: Listing; failure?: Failure }> {
  const { host, url, signal } = args;
  try {
    return { listing: await loadListing(args) };
  } catch (error) {
    // Only a browser has shown one.
    const listing = host.store.read(shownListing);
    const isOnScreen =
      listing?.controls.path === url.pathname && location.pathname === localPath(url.pathname);
    if (!listing || !isOnScreen || signal.aborted || !mayPass(error)) throw error;
    const address = url.pathname + url.search;
    const isOfMore = address === listing.paging.next?.appended;
    return { listing, failure: { address, isOfMore, isOffline: error.status === 0 } };
  }
}
