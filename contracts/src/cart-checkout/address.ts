import * as z from 'zod/mini';
import { textField } from '../common/fields';
import { fieldMessage } from '../i18n/field-message';
import { EMIRATES } from './vocabulary';

export const emirateField = z.enum(EMIRATES, fieldMessage('Please choose an emirate'));

/** For a call that answers with delivery's fees and days: where they are to be quoted for. */
export const quotedEmirate = { emirate: z.nullish(emirateField) };

export const addressSchema = z.object({
  emirate: emirateField,
  area: textField(100, fieldMessage('Please enter your area')),
  street: textField(200, fieldMessage('Please enter your address')),
  building: textField(120, fieldMessage('Please enter your building or villa')),
  nearest_landmark: z.nullish(textField(120)),
});

export type Address = z.output<typeof addressSchema>;

/** Beside an answer's `emirate` and `country`, which are English keys: the two in the call's language. */
export const placeNames = {
  emirate_name: z.optional(z.string()),
  country_name: z.optional(z.string()),
};
