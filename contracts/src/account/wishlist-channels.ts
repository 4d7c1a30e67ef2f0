import { eventVariantShape } from '../catalog/event-variant';
import { defineEvent, defineSlice } from '../common/channels';

export const MAX_WISHLIST_ITEMS = 200;

/** Newest first. A guest's list is in the browser, so on the server it is empty. */
export const wishlistSlice = defineSlice({
  name: 'wishlist',
  owner: 'account',
  schema: (z) => z.object({ variant_ids: z.array(z.number()) }),
  initial: { variant_ids: [] },
});

export const wishlistItemAdded = defineEvent({
  name: 'wishlist:item-added',
  owner: 'account',
  schema: (z) => z.object(eventVariantShape(z)),
});
