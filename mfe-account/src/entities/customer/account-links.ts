import { boxIcon, heartIcon, pinIcon, repeatIcon, starIcon, t, userIcon } from '@afiya/shared-ui';

export const ACCOUNT_LINKS = [
  { to: '/account/profile', label: t('Profile'), icon: userIcon },
  { to: '/account/order', label: t('Orders'), icon: boxIcon },
  { to: '/account/addresses', label: t('Addresses'), icon: pinIcon },
  { to: '/wishlist', label: t('Wishlist'), icon: heartIcon },
  { to: '/reorder', label: t('Reorder'), icon: repeatIcon },
  { to: '/rate', label: t('Rate products'), icon: starIcon },
];

export const orderPath = (reference: string): string =>
  `/account/order/${encodeURIComponent(reference)}`;

export const signInPath = (returnTo: string): string =>
  `/login?return_to=${encodeURIComponent(returnTo)}`;
