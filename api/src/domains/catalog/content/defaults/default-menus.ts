import { menusSchema, type MenuEntry, type Menus } from '@afiya/contracts/backoffice/menus';
import { msg } from '@afiya/contracts/i18n/msg';
import { both } from './in-both-languages';

const link = (to: string, label: string) => ({ ...both('label', label), to });
const item = (to: string, label: string, ...children: MenuEntry['children']): MenuEntry => ({
  ...link(to, label),
  children,
});

export const DEFAULT_MENUS: Menus = menusSchema.parse({
  header: [
    item('/shop/brand', msg('Brands')),
    item('/shop/sale', msg('Sale')),
    item('/shop/gifts', msg('Gifts')),
    item('/about', msg('About')),
  ],
  footer: [
    item(
      '',
      msg('Shop'),
      link('/shop', msg('All products')),
      link('/shop/category', msg('Categories')),
      link('/shop/brand', msg('Brands')),
      link('/shop/sale', msg('Sale')),
      link('/shop/gifts', msg('Gifts')),
    ),
    item(
      '',
      msg('Account'),
      link('/account/profile', msg('My account')),
      link('/account/order', msg('My orders')),
      link('/track-order', msg('Track an order')),
      link('/reorder', msg('Reorder')),
      link('/wishlist', msg('Wishlist')),
    ),
    item(
      '',
      msg('Help'),
      link('/about', msg('About us')),
      link('/contact', msg('Contact us')),
      link('/faq', msg('FAQ')),
      link('/return-policy', msg('Returns')),
    ),
  ],
  social: {},
  announcement: {},
});
