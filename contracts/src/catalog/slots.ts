import { lendingOffer } from '../cart-checkout/lenders';
import { defineSlot, type SchemaOf } from '../common/channels';

/** What a fill learns of a variant. Prices are shelf prices in dirhams, for display only. */
export interface VariantOffer {
  id: number;
  value: string;
  stock: number;
  shelf_price: number;
  buy_one_get_one: boolean;
  image_url: string | null;
}

export interface ProductOffer {
  product: {
    id: number;
    name: string;
    slug: string;
    brand_name: string;
    option_name: string;
    zero_rated?: boolean;
  };
  /** The variant that the card or page shows. */
  variant_id: number;
  variants: VariantOffer[];
}

const productOffer: SchemaOf<ProductOffer> = (z) =>
  z.object({
    product: z.object({
      id: z.number(),
      name: z.string(),
      slug: z.string(),
      brand_name: z.string(),
      option_name: z.string(),
      zero_rated: z.optional(z.boolean()),
    }),
    variant_id: z.number(),
    variants: z.array(
      z.object({
        id: z.number(),
        value: z.string(),
        stock: z.number(),
        shelf_price: z.number(),
        buy_one_get_one: z.boolean(),
        image_url: z.nullable(z.string()),
      }),
    ),
  });

/** Under the variant picker, full width and 52 px high: quantity and Add to cart. */
export const productPurchase = defineSlot({
  name: 'product.purchase',
  owner: 'catalog',
  schema: productOffer,
});

/** A 44 px square on a product card: quick add. */
export const cardPurchase = defineSlot({
  name: 'product-card.purchase',
  owner: 'catalog',
  schema: productOffer,
});

/** Under `product.purchase` while the variant is in stock, as high as it needs: subscribe. */
export const productSubscribe = defineSlot({
  name: 'product.subscribe',
  owner: 'catalog',
  schema: productOffer,
});

/** Under `product.subscribe`, as high as it needs: the lenders' snippets. */
export const productLending = defineSlot({
  name: 'product.lending',
  owner: 'catalog',
  schema: lendingOffer,
});

/** Under `product.purchase` while the variant is sold out, full width and 52 px high. */
export const productSoldOut = defineSlot({
  name: 'product.sold-out',
  owner: 'catalog',
  schema: productOffer,
});

/** A 44 px white disc at the top corner of the product page's picture: the heart. */
export const productWishlist = defineSlot({
  name: 'product.wishlist',
  owner: 'catalog',
  schema: productOffer,
});

/** A 44 px square at the top corner of a card's picture: the heart. */
export const cardWishlist = defineSlot({
  name: 'product-card.wishlist',
  owner: 'catalog',
  schema: productOffer,
});

/** A full-width section of the home page or a landing page, where the merchant puts it. It has its own `h2`. */
export const homeSections = defineSlot({
  name: 'home.sections',
  owner: 'catalog',
  schema: (z) => z.object({}),
});

/** A full-width section between a product and its ratings. It has its own `h2`. */
export const productBelow = defineSlot({
  name: 'product.below',
  owner: 'catalog',
  schema: productOffer,
});
