/** The topic that every write to the catalogue announces, with the ids of the products it touched. */
export const CATALOGUE_CHANGED = 'catalogue';

/**
 * The shelf reads this many products without a pause. An announcement of so many says that more
 * are to come, so a long run of them should end with a smaller one.
 */
export const IDS_PER_ANNOUNCEMENT = 250;
