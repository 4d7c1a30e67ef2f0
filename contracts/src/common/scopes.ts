/** What an API key can be allowed. None reaches releases, backups, settings, staff, webhooks or keys. */
export const SCOPES = {
  'orders:read': "Read orders, with their buyers' details",
  'orders:write': 'Pack, dispatch, deliver, cancel, correct and restock orders',
  'refunds:write': 'Refund orders, handle returns, and settle payments that are stuck',
  'products:read': 'Read and export products, drafts and stock',
  'products:write': 'Change products, prices and stock, and import files',
  'coupons:read': 'Read promo codes',
  'coupons:write': 'Create, change and delete promo codes',
  'sales:read': 'Read sales and VAT, and the other reports',
  'marketing:read': 'Read and export the mailing list',
  'marketing:write': 'Unsubscribe addresses from the mailing list',
} as const;

export type Scope = keyof typeof SCOPES;
