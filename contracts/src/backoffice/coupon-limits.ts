import { MAX_CODE_LENGTH } from '../cart-checkout/vocabulary';

export const MAX_BATCH_SIZE = 10_000;
/** A single-use code is its batch's name, a hyphen and this many random characters. */
export const RANDOM_LENGTH = 12;
export const MAX_BATCH_NAME = MAX_CODE_LENGTH - RANDOM_LENGTH - 1;
export const MAX_GIFTS = 50;
