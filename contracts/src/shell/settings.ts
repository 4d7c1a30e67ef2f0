import { defineSlice, type ValueOf } from '../common/channels';

/** The answer of `GET /api/settings` by key. Fees and thresholds are dirhams, VAT included. */
export const settingsSlice = defineSlice({
  name: 'settings',
  owner: 'shell',
  schema: (z) =>
    z.object({
      shop_name: z.string(),
      shop_email: z.string(),
      shop_phone: z.string(),
      whatsapp_number: z.optional(z.string()),
      store_address: z.string(),
      /** `en`, or `en,ar`. */ languages: z.optional(z.string()),
      delivery_fee: z.number(),
      free_delivery_threshold: z.number(),
      free_delivery_never: z.optional(z.boolean()),
      express_delivery_fee: z.number(),
      express_free_delivery_threshold: z.number(),
      express_free_delivery_never: z.optional(z.boolean()),
      subscription_discount_percent: z.optional(z.number()),
      /** Read-only: these come from the environment. */
      sandbox: z.boolean(),
      public_url: z.string(),
      cdn_url: z.optional(z.string()),
    }),
  initial: {
    shop_name: 'Afiya',
    shop_email: '',
    shop_phone: '',
    store_address: '',
    delivery_fee: 0,
    free_delivery_threshold: 0,
    express_delivery_fee: 0,
    express_free_delivery_threshold: 0,
    sandbox: false,
    public_url: '',
  },
});

export type Settings = ValueOf<typeof settingsSlice>;
