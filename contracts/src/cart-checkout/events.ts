import { defineEvent, type Zod } from '../common/channels';
import { eventItemShape } from './event-item';

// Amounts in these events are dirhams, VAT included.

const item = (z: Zod) => z.object(eventItemShape(z));

const contents = (z: Zod) => z.object({ total: z.number(), items: z.array(item(z)) });

export const itemAdded = defineEvent({
  name: 'cart:item-added',
  owner: 'cart-checkout',
  schema: item,
});

export const itemRemoved = defineEvent({
  name: 'cart:item-removed',
  owner: 'cart-checkout',
  schema: item,
});

export const cartViewed = defineEvent({
  name: 'cart:viewed',
  owner: 'cart-checkout',
  schema: contents,
});

export const checkoutStarted = defineEvent({
  name: 'checkout:started',
  owner: 'cart-checkout',
  schema: contents,
});

/** Sent once for an order, however often and wherever its confirmation is opened. */
export const orderPlaced = defineEvent({
  name: 'checkout:order-placed',
  owner: 'cart-checkout',
  schema: (z) =>
    z.object({
      ...contents(z).shape,
      reference_number: z.string(),
      vat: z.number(),
      delivery_fee: z.number(),
      coupon_code: z.nullable(z.string()),
      payment_provider: z.number(),
    }),
});
