import { defineSlice, type ValueOf, type Zod } from '../common/channels';

const linkShape = (z: Zod) => ({ label: z.string(), to: z.string() }) as const;
const itemsOf = (z: Zod) =>
  z.array(z.object({ ...linkShape(z), children: z.array(z.object(linkShape(z))) }));

/** The merchant's menus in the page's language, without any link to an empty list or a draft. */
export const navigationSlice = defineSlice({
  name: 'navigation',
  owner: 'shell',
  schema: (z) =>
    z.object({
      /** An item's `to` is empty if it only opens its children. */
      header: itemsOf(z),
      footer: itemsOf(z),
      /** New products and campaigns, for the panel that lists the catalogue. Empty in an empty shop. */
      discover: z.array(z.object(linkShape(z))),
      social: z.array(z.object(linkShape(z))),
      announcement: z.nullable(z.object(linkShape(z))),
      /** Changes when the menus are saved, or a page goes live or leaves. */
      version: z.optional(z.string()),
    }),
  initial: { header: [], footer: [], discover: [], social: [], announcement: null },
});

export type ShopNavigation = ValueOf<typeof navigationSlice>;
export type NavigationItem = ShopNavigation['header'][number];
export type NavigationLink = ShopNavigation['social'][number];
