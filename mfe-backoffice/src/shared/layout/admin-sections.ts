import {
  bagIcon,
  boxIcon,
  clockIcon,
  filterIcon,
  mailIcon,
  starIcon,
  storeIcon,
  tagIcon,
} from '@afiya/shared-ui';
import { chartIcon, inboxIcon, layersIcon, plugIcon, sunIcon } from '../icons';

export interface Section {
  to: string;
  label: string;
  icon: string;
  /** Has a place in a phone's tab bar. */
  isTab?: boolean;
}

export const HOME = '/admin';
export const TAB_BAR_HEIGHT = 62;
export const TRANSLATIONS = '/admin/products/translations';
export const INTEGRATIONS = '/admin/integrations';

export const SECTION_GROUPS: Section[][] = [
  [
    { to: HOME, label: 'Today', icon: sunIcon, isTab: true },
    { to: '/admin/orders', label: 'Orders', icon: bagIcon, isTab: true },
    { to: '/admin/products', label: 'Products', icon: boxIcon, isTab: true },
    { to: '/admin/storefront', label: 'Storefront', icon: storeIcon },
    { to: '/admin/coupons', label: 'Coupons', icon: tagIcon },
    { to: '/admin/sales', label: 'Sales and VAT', icon: chartIcon },
  ],
  [
    { to: '/admin/inbox', label: 'Inbox', icon: inboxIcon, isTab: true },
    { to: '/admin/reviews', label: 'Reviews', icon: starIcon },
    { to: '/admin/mail', label: 'Unsent e-mail', icon: mailIcon },
  ],
  [
    { to: '/admin/settings', label: 'Settings', icon: filterIcon },
    { to: '/admin/releases', label: 'Releases', icon: layersIcon },
    { to: INTEGRATIONS, label: 'Integrations', icon: plugIcon },
    { to: '/admin/activity', label: 'Activity', icon: clockIcon },
  ],
];

export const orderPath = (reference: string): string =>
  `/admin/orders/${encodeURIComponent(reference)}`;
export const editPath = (productId: number): string => `/admin/products/${productId}`;
