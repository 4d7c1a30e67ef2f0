import type { ReportName } from '@afiya/contracts/backoffice/report-names';

interface Wording {
  tab: string;
  title: string;
  /** How to read it. */
  note: string;
}

export const REPORT_WORDING: Record<ReportName, Wording> = {
  overview: {
    tab: 'Overview',
    title: 'Overview',
    note: 'Sales include VAT and delivery. A sale counts on the day of its invoice, and a refund on the day of its credit note. An order that is cancelled or refunded in full comes off the count on that day.',
  },
  products: {
    tab: 'Products',
    title: 'By product',
    note: 'A product’s variants are counted together. A refund of a plain amount is shared over what was left of its order.',
  },
  brands: {
    tab: 'Brands',
    title: 'By brand',
    note: 'A sale stays with the brand that its product had on the day.',
  },
  categories: {
    tab: 'Categories',
    title: 'By category',
    note: 'A product in several categories counts once, under the one that was its first on the day.',
  },
  promotions: {
    tab: 'Promotions',
    title: 'By promotion',
    note: 'What was given away is measured against the regular price, and includes free units. Where a price and Buy 1 Get 1 meet, the sales go to the price.',
  },
  codes: {
    tab: 'Codes',
    title: 'By code',
    note: 'Sales are those of the whole order. What was given away includes free delivery. A batch of single-use codes is one row, and discounts by staff are under “No code”.',
  },
  sources: {
    tab: 'Sources',
    title: 'By source',
    note: 'An order goes to the last link with utm_source, utm_medium or utm_campaign that its shopper opened in that browser, within 30 days.',
  },
  customers: {
    tab: 'Customers',
    title: 'New and returning',
    note: 'An order is a returning customer’s if its account, mailbox or phone had an earlier order that was not cancelled.',
  },
  emirates: {
    tab: 'Emirates',
    title: 'By emirate',
    note: 'Al Ain counts as Abu Dhabi, as it does in the VAT download.',
  },
  payments: {
    tab: 'Payments',
    title: 'By way of paying',
    note: 'An order counts under the way that was chosen when it was placed.',
  },
  subscriptions: {
    tab: 'Subscriptions',
    title: 'Subscriptions',
    note: 'A subscription starts with its first order, and ends when it is cancelled. A paused one is still running, and has nothing due.',
  },
  stock: {
    tab: 'Stock',
    title: 'Days of stock left',
    note: 'Today’s stock, divided by the units sold a day in this period. Variants that are not counted, not on sale, or unsold in both periods are left out.',
  },
};
