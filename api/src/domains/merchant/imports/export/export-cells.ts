import { decodeName } from '../reading/cells';
import { needsGuard } from '../reading/spreadsheet-damage';

/** An import takes the apostrophe away again. */
export const guard = (cell: string | number = ''): string | number =>
  typeof cell === 'string' && needsGuard(cell) ? `'${cell}` : cell;

/** An import decodes entities in names, and drops markup. */
export const asName = (text: string): string =>
  decodeName(text) === text ? text : text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** As it is dialled, with a space: a spreadsheet would take a + for a formula, and bare digits for a number. */
export const phoneCell = (number: string): string =>
  number.replace('+971', '0').replace('+', '00').replace(/^.../, '$& ');
