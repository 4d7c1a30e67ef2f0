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
      /** `#rrggbb` */
      theme_primary: z.optional(z.string()),
      theme_accent: z.optional(z.string()),
      /** `classic`, `modern`, `editorial` or `rounded`. */
      theme_fonts: z.optional(z.string()),
      /** The shop's own pictures, or empty. */
      logo_url: z.optional(z.string()),
      favicon_url: z.optional(z.string()),
      share_image_url: z.optional(z.string()),
      shop_tagline: z.optional(z.string()),
      shop_tagline_ar: z.optional(z.string()),
      /** Read-only: the shop has the demo's name, and no logo. */
      has_demo_mark: z.optional(z.boolean()),
      /** Read-only: it changes with the name, colours, type, logo or favicon. */
      brand_version: z.optional(z.string()),
      /**
       * Read-only: the delivery rules in words, in the page's language. Each is empty if the shop
       * does not offer what it tells of. A summary is whole sentences, and terms have two lines.
       */
      delivery_headline: z.optional(z.string()),
      delivery_areas: z.optional(z.string()),
      standard_title: z.optional(z.string()),
      standard_terms: z.optional(z.string()),
      standard_summary: z.optional(z.string()),
      express_headline: z.optional(z.string()),
      express_title: z.optional(z.string()),
      express_terms: z.optional(z.string()),
      express_summary: z.optional(z.string()),
      pickup_headline: z.optional(z.string()),
      pickup_summary: z.optional(z.string()),
      store_hours: z.optional(z.string()),
      store_times: z.optional(z.string()),
      /** Read-only: what a shopper who wants marketing e-mail agrees to. The API records these words. */
      consent_wording: z.optional(z.string()),
      cart_reminders: z.optional(z.boolean()),
      /** Read-only: these come from the environment. */
      sandbox: z.boolean(),
      public_url: z.string(),
      cdn_url: z.optional(z.string()),
    }),
  initial: {
    // Shoppers see it if the API has never answered.
    shop_name: 'Shop',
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
