import * as z from 'zod/mini';
import { textField } from '../common/fields';
import { EMIRATES } from './vocabulary';

export const addressSchema = z.object({
  emirate: z.enum(EMIRATES, 'Please choose an emirate'),
  area: textField(100, 'Please enter your area'),
  street: textField(200, 'Please enter your address'),
  building: textField(120, 'Please enter your building or villa'),
  nearest_landmark: z.nullish(textField(120)),
});

export type Address = z.output<typeof addressSchema>;
