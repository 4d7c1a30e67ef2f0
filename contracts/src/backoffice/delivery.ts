import * as z from 'zod/mini';
import { WEEKDAYS } from '../cart-checkout/delivery-rules';
import { EMIRATES } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField } from '../common/fields';
import { dayField } from './fields';
import { editableSettingsSchema } from './settings';

const whole = (min: number, max: number, unit: string) => {
  const message = `Must be a whole number of ${unit} from ${min} to ${max}`;
  return z.int(message).check(z.gte(min, message), z.lte(max, message));
};

const timeMessage = 'Must be a time such as 14:00';
const time = z.string(timeMessage).check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, timeMessage));
const weekdays = z.array(z.enum(WEEKDAYS)).check(z.maxLength(7));
const days = z.strictObject({ min: whole(1, 30, 'days'), max: whole(1, 30, 'days') });

const rulesSchema = z.strictObject({
  days,
  cutoff: z.union([z.literal(''), time], timeMessage),
  days_off: weekdays,
  holidays: z.array(dayField).check(z.maxLength(200, 'Must be at most 200 days')),
  emirates: z.partialRecord(
    z.enum(EMIRATES),
    z.partial(
      z.strictObject({
        delivers: z.boolean(),
        fee: dirhamsField,
        free_from: z.union([dirhamsField, z.literal('never')], 'Must be an amount, or never'),
        days,
      }),
    ),
  ),
  express: z.strictObject({
    emirates: z.array(z.enum(EMIRATES)).check(z.maxLength(EMIRATES.length)),
    from: time,
    until: time,
    hours: whole(1, 12, 'hours'),
  }),
  pickup: z.strictObject({ offered: z.boolean(), hours: whole(1, 12, 'hours') }),
  store: z.strictObject({ opens: time, closes: time, closed_on: weekdays }),
});

/** The six settings that price delivery wherever an emirate has no rule of its own. */
const feesSchema = z.pick(editableSettingsSchema, {
  delivery_fee: true,
  free_delivery_threshold: true,
  free_delivery_never: true,
  express_delivery_fee: true,
  express_free_delivery_threshold: true,
  express_free_delivery_never: true,
});

const answer = z.object({
  data: z.object({
    ...rulesSchema.shape,
    delivery_fee: z.number(),
    free_delivery_threshold: z.number(),
    free_delivery_never: z.boolean(),
    express_delivery_fee: z.number(),
    express_free_delivery_threshold: z.number(),
    express_free_delivery_never: z.boolean(),
    version: z.string(),
  }),
  /** What shoppers read of these rules, in English. */
  sentences: z.array(z.string()),
});

export type ManagedDelivery = z.output<typeof answer>['data'];

export const getDeliveryRules = defineEndpoint({
  method: 'GET',
  path: '/api/operator/delivery',
  summary: "The delivery fees and rules, and the store's hours",
  access: 'operator',
  response: answer,
});

export const updateDeliveryRules = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/delivery',
  summary: 'Replace the parts of the delivery rules that are named, and leave the rest',
  access: 'operator',
  body: z.partial(
    z.strictObject({
      ...rulesSchema.shape,
      ...feesSchema.shape,
      /** As it was read. If the rules have changed since, the call is refused. */
      version: z.string(),
    }),
  ),
  response: answer,
});
