import { boxIcon, heartIcon, pinIcon, repeatIcon, starIcon, userIcon } from '@afiya/shared-ui';

export const ACCOUNT_LINKS = [
  { to: '/account/profile', label: 'Profile', icon: userIcon },
  { to: '/account/order', label: 'Orders', icon: boxIcon },
  { to: '/account/addresses', label: 'Addresses', icon: pinIcon },
  { to: '/wishlist', label: 'Wishlist', icon: heartIcon },
  { to: '/reorder', label: 'Reorder', icon: repeatIcon },
  { to: '/rate', label: 'Rate products', icon: starIcon },
];

export const orderPath = (reference: string): string =>
  `/account/order/${encodeURIComponent(reference)}`;

export const signInPath = (returnTo: string): string =>
  `/login?return_to=${encodeURIComponent(returnTo)}`;
