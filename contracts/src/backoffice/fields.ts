import * as z from 'zod/mini';
import { MAX_ID, textField } from '../common/fields';
import { wholeNumber } from '../common/paging';
import { MAX_PROMOTED_LISTS } from './promotion-limits';

const dayMessage = 'Must be a day such as 2027-11-11';

export const dayField = z.iso.date(dayMessage).check(z.regex(/^[1-9]/, dayMessage));

export const idParams = z.object({ id: wholeNumber(1, MAX_ID) });

export const atMost = (most: number): z.core.$ZodCheckMaxLength =>
  z.maxLength(most, `Choose at most ${most}`);

/** The brands, categories or tags that a promotion or a code covers. */
export const slugsField = z.optional(
  z.array(textField(255, 'Must not be empty')).check(atMost(MAX_PROMOTED_LISTS)),
);
