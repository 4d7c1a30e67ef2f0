/** The topic that every write to the catalogue announces, with the ids of the products it touched. */
export const CATALOGUE_CHANGED = 'catalogue';
