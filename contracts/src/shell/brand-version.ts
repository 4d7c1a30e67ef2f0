/** The API's answers name the setting `brand_version` here, so that an open tab learns of a change. */
export const BRAND_HEADER = 'afiya-brand';

/** The same for the `version` of the menus. */
export const MENUS_HEADER = 'afiya-menus';
