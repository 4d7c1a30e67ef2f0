import * as z from 'zod/mini';
import { addressSchema } from '../cart-checkout/address';
import { lineName, orderParams } from '../cart-checkout/order';
import { phoneField } from '../cart-checkout/phone';
import { MAX_CART_LINES, MAX_NOTE_LENGTH, MAX_QUANTITY } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { oneOrder } from './orders';

const percentMessage = 'Must be a percentage from 0 to 100';

export const percentField = z
  .number(percentMessage)
  .check(z.gte(0, percentMessage), z.lte(100, percentMessage));

const quantityMessage = `Must be a whole number from 0 to ${MAX_QUANTITY}`;

const correctionSchema = z.strictObject({
  /** The parts that change. */
  address: z.optional(z.partial(addressSchema)),
  phone_number: z.optional(phoneField),
  /** The delivery note. */
  note: z.optional(textField(MAX_NOTE_LENGTH)),
  /** New quantities. 0 removes a line, a new variant adds one, and a line that is not named stays. */
  lines: z.optional(
    z
      .array(
        z.strictObject({
          ...lineName,
          quantity: z
            .int(quantityMessage)
            .check(z.gte(0, quantityMessage), z.lte(MAX_QUANTITY, quantityMessage)),
        }),
      )
      .check(z.maxLength(2 * MAX_CART_LINES)),
  ),
  /** Comes off the units that are added. */
  percent_off: z.optional(percentField),
  /** How a paid order's balance is collected. Cash, unless it has been told otherwise. */
  collect_by: z.optional(z.enum(['cash', 'link'])),
  /** The order's `handling.version`, to be refused if someone else has corrected it since. */
  version: z.optional(z.string()),
  /** The new total that the shopper was quoted, in dirhams. */
  expected_total: z.optional(dirhamsField),
});

export type Correction = z.output<typeof correctionSchema>;

export const correctOrder = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/orders/:reference',
  summary: "Correct an order's address, phone, delivery note or lines before it is dispatched",
  access: 'operator',
  scope: 'orders:write',
  params: orderParams,
  body: correctionSchema,
  response: oneOrder,
});

export const quoteCorrection = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/:reference/correction-quote',
  summary: 'What a correction would come to. It changes nothing',
  access: 'operator',
  scope: 'orders:write',
  isQuery: true,
  params: orderParams,
  body: correctionSchema,
  response: z.object({
    data: z.object({
      changes: z.array(z.string()),
      total: moneySchema,
      /** Of a paid order: what would go back, or be left to pay. */
      refund: moneySchema,
      balance: moneySchema,
    }),
  }),
});
