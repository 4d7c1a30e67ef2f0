import * as z from 'zod/mini';
import { MAX_ID } from '../common/fields';
import { wholeNumber } from '../common/paging';

const dayMessage = 'Must be a day such as 2027-11-11';

export const dayField = z.iso.date(dayMessage).check(z.regex(/^[1-9]/, dayMessage));

export const idParams = z.object({ id: wholeNumber(1, MAX_ID) });
