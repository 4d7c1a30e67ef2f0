export type MenuLink = readonly [label: string, to: string];

export const MAIN_LINKS: MenuLink[] = [
  ['Brands', '/shop/brand'],
  ['Sale', '/shop/sale'],
  ['Gifts', '/shop/gifts'],
  ['About', '/about'],
];
