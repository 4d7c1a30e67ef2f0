import { isAtLeast, type StaffRole } from '@afiya/contracts/common/roles';
import {
  bagIcon,
  bellIcon,
  boxIcon,
  clockIcon,
  filterIcon,
  mailIcon,
  repeatIcon,
  starIcon,
  storeIcon,
  tagIcon,
  truckIcon,
  userIcon,
} from '@afiya/shared-ui';
import {
  calendarIcon,
  chartIcon,
  hourglassIcon,
  inboxIcon,
  layersIcon,
  plugIcon,
  sunIcon,
} from '../icons';

export interface Section {
  to: string;
  label: string;
  icon: string;
  /** A screen of the section that is not under its path. */
  alsoAt?: string;
  /** Has a place in a phone's tab bar. */
  isTab?: boolean;
  /** The lowest role that is shown it. Without it, that is a manager. */
  role?: StaffRole;
}

export const HOME = '/admin';
export const TAB_BAR_HEIGHT = 62;
export const TRANSLATIONS = '/admin/products/translations';
export const ORDERS = '/admin/orders';
export const COUPONS = '/admin/coupons';
export const GIFTS = '/admin/coupons/gifts';
export const PROMOTIONS = '/admin/promotions';
export const NEW_ORDER = `${ORDERS}/new`;
export const COURIERS = `${ORDERS}/couriers`;
export const CASH = `${ORDERS}/cash`;
export const PAPERS = `${ORDERS}/papers`;
export const REPORTS = '/admin/reports';
export const SALES = '/admin/sales';
export const DELIVERY = '/admin/settings/delivery';
export const STAFF = '/admin/staff';
export const OWN_ACCOUNT = '/admin/me';
export const STOCK_HISTORY = '/admin/products/stock';
export const BATCHES = '/admin/batches';
export const CUSTOMERS = '/admin/customers';
export const SUBSCRIPTIONS = '/admin/subscriptions';
export const MAILING_LIST = '/admin/mailing-list';
export const INTEGRATIONS = '/admin/integrations';

interface Group {
  title: string;
  sections: Section[];
}

const GROUPS: Group[] = [
  {
    title: 'Daily work',
    sections: [
      { to: HOME, label: 'Today', icon: sunIcon, isTab: true, role: 'packer' },
      { to: ORDERS, label: 'Orders', icon: bagIcon, isTab: true, role: 'packer' },
      { to: '/admin/products', label: 'Products', icon: boxIcon, isTab: true },
      { to: BATCHES, label: 'Batches', icon: hourglassIcon },
      { to: '/admin/inbox', label: 'Inbox', icon: inboxIcon, isTab: true },
    ],
  },
  {
    title: 'People',
    sections: [
      { to: CUSTOMERS, label: 'Customers', icon: userIcon },
      { to: SUBSCRIPTIONS, label: 'Subscriptions', icon: repeatIcon },
      { to: '/admin/reviews', label: 'Reviews', icon: starIcon },
      { to: MAILING_LIST, label: 'Mailing list', icon: bellIcon },
    ],
  },
  {
    title: 'Selling',
    sections: [
      { to: '/admin/storefront', label: 'Storefront', icon: storeIcon },
      { to: PROMOTIONS, label: 'Promotions', icon: calendarIcon },
      { to: COUPONS, label: 'Coupons', icon: tagIcon },
      { to: REPORTS, alsoAt: SALES, label: 'Reports', icon: chartIcon },
    ],
  },
  {
    title: 'Setup',
    sections: [
      { to: '/admin/settings', label: 'Settings', icon: filterIcon },
      { to: DELIVERY, label: 'Delivery', icon: truckIcon },
      { to: STAFF, label: 'Staff', icon: userIcon, role: 'owner' },
      { to: '/admin/activity', label: 'Activity', icon: clockIcon },
      { to: '/admin/mail', label: 'Unsent e-mail', icon: mailIcon },
      { to: INTEGRATIONS, label: 'Integrations', icon: plugIcon },
      { to: '/admin/releases', label: 'Releases', icon: layersIcon },
    ],
  },
];

export function groupsFor(role: string): Group[] {
  return GROUPS.map(({ title, sections }) => ({
    title,
    sections: sections.filter((section) => isAtLeast(role, section.role ?? 'manager')),
  })).filter(({ sections }) => sections.length > 0);
}

function covers({ to, alsoAt = to }: Section, path: string): boolean {
  if (to === HOME) return path.replace(/\/$/, '') === HOME;
  return [to, alsoAt].some((start) => `${path}/`.startsWith(`${start}/`));
}

/** Where one section's path is under another's, the inner one has the screen. */
function sectionAt(path: string): Section | undefined {
  return GROUPS.flatMap(({ sections }) => sections)
    .filter((section) => covers(section, path))
    .sort((a, b) => b.to.length - a.to.length)[0];
}

export const isIn = (section: Section, path: string): boolean => sectionAt(path) === section;

/** A screen outside every section, such as another team's, decides for itself. */
export function roleNeededAt(path: string): StaffRole {
  if ([NEW_ORDER, COURIERS, CASH].includes(path)) return 'manager';
  const section = sectionAt(path);
  return section ? (section.role ?? 'manager') : 'packer';
}

export const orderPath = (reference: string): string =>
  `/admin/orders/${encodeURIComponent(reference)}`;
/** By an e-mail address, or by the phone of someone who has given none. */
export const customerPath = (key: string): string => `${CUSTOMERS}/${encodeURIComponent(key)}`;
export const subscriptionPath = (id: number): string => `${SUBSCRIPTIONS}/${id}`;
export const batchPath = (id: number): string => `${BATCHES}/${id}`;
export const editPath = (productId: number): string => `/admin/products/${productId}`;
