import * as z from 'zod/mini';
import { addressSchema, placeNames } from '../cart-checkout/address';
import { defineEndpoint } from '../common/endpoint';
import { MAX_ID } from '../common/fields';
import { wholeNumber } from '../common/paging';

export const MAX_ADDRESSES = 30;

export const savedAddressSchema = z.object({
  id: z.number(),
  country: z.string(),
  emirate: z.string(),
  ...placeNames,
  area: z.string(),
  street: z.string(),
  building: z.string(),
  nearest_landmark: z.nullable(z.string()),
  is_default: z.boolean(),
});

export type SavedAddress = z.infer<typeof savedAddressSchema>;

/** Every call answers with the whole book, the default first. A book that is not empty has one default. */
const response = z.object({ data: z.array(savedAddressSchema) });
const body = z.extend(addressSchema, { is_default: z.optional(z.boolean()) });
const params = z.object({ id: wholeNumber(1, MAX_ID) });

export type AddressEntry = z.output<typeof body>;

export const listAddresses = defineEndpoint({
  method: 'GET',
  path: '/api/addresses',
  summary: "The customer's address book",
  access: 'customer',
  response,
});

export const addAddress = defineEndpoint({
  method: 'POST',
  path: '/api/addresses',
  summary: 'Save an address, unless the book already has it',
  access: 'customer',
  body,
  response,
});

export const updateAddress = defineEndpoint({
  method: 'PUT',
  path: '/api/addresses/:id',
  summary: 'Change a saved address, or make it the default',
  access: 'customer',
  params,
  body,
  response,
});

export const makeDefaultAddress = defineEndpoint({
  method: 'POST',
  path: '/api/addresses/:id/default',
  summary: 'Make a saved address the default, and change nothing else',
  access: 'customer',
  params,
  response,
});

export const removeAddress = defineEndpoint({
  method: 'DELETE',
  path: '/api/addresses/:id',
  summary: 'Remove a saved address',
  access: 'customer',
  params,
  response,
});
