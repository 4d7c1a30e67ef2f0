import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idField, textField } from '../common/fields';
import type { SheetRow } from './batch-fields';
import { MANIFEST_FIELDS, TRACKING_PLACEHOLDER, type ManifestField } from './courier-fields';

const isLinkPattern = (pattern: string): boolean =>
  pattern === '' ||
  (/^https?:\/\/[^\s/?#{}]+\.[^\s/?#{}]+[/?#]\S*$/i.test(pattern) &&
    pattern.includes(TRACKING_PLACEHOLDER));

const columnSchema = z.object({
  field: z.enum(Object.keys(MANIFEST_FIELDS) as ManifestField[]),
  heading: textField(60, 'Each column needs a heading'),
});

const courierInput = z.strictObject({
  name: textField(80, 'The courier needs a name'),
  /** Empty for your own drivers. */
  link_pattern: z.optional(
    textField(300).check(
      z.refine(
        isLinkPattern,
        `Must be a web address with ${TRACKING_PLACEHOLDER} where the number goes`,
      ),
    ),
  ),
  columns: z.optional(
    z.array(columnSchema).check(z.minLength(1, 'The manifest needs a column'), z.maxLength(40)),
  ),
});

const courierSchema = z.object({
  id: z.number(),
  name: z.string(),
  link_pattern: z.string(),
  /** Of its manifest. */
  columns: z.array(columnSchema),
});

export type Courier = z.infer<typeof courierSchema>;

const courierParams = z.object({ id: z.pipe(z.coerce.number(), idField) });

export const listCouriers = defineEndpoint({
  method: 'GET',
  path: '/api/operator/couriers',
  summary: "The shop's couriers and own drivers",
  access: 'operator',
  role: 'packer',
  scope: 'orders:read',
  response: z.object({ data: z.array(courierSchema) }),
});

export const addCourier = defineEndpoint({
  method: 'POST',
  path: '/api/operator/couriers',
  summary: 'Add a courier',
  access: 'operator',
  body: courierInput,
  response: z.object({ data: courierSchema }),
});

export const updateCourier = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/couriers/:id',
  summary: 'Change a courier. Its parcels that are on the way, and the cash that it owes, follow',
  access: 'operator',
  params: courierParams,
  body: courierInput,
  response: z.object({ data: courierSchema }),
});

export const removeCourier = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/couriers/:id',
  summary: 'Take a courier off the list. Its orders keep its name',
  access: 'operator',
  params: courierParams,
  response: z.object({ data: courierSchema }),
});

/** One row of a courier's sheet. */
export type CourierSheetRow = SheetRow;
