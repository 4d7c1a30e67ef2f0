/** A link to this, on any page, brings the consent banner back. */
export const CHOICES_HASH = '#cookie-choices';
