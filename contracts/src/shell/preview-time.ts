/**
 * Holds an ISO instant. A manager or owner who sends it gets lists, products, pages and menus as
 * they will be then. It means nothing from anyone else, and nothing to carts and orders.
 */
export const PREVIEW_TIME_HEADER = 'afiya-preview-at';

/** Starts such a preview in a browser. It takes `time`, as `2027-11-11T00:00` in Dubai. */
export const PREVIEW_TIME_PATH = '/shell/preview-at';
