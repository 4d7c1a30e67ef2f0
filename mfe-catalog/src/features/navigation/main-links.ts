import { t } from '@afiya/shared-ui';

export type MenuLink = readonly [label: string, to: string];

export const MAIN_LINKS: MenuLink[] = [
  [t('Brands'), '/shop/brand'],
  [t('Sale'), '/shop/sale'],
  [t('Gifts'), '/shop/gifts'],
  [t('About'), '/about'],
];
