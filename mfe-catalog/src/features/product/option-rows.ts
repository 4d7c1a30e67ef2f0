import { t } from '@afiya/shared-ui';
import type { Choice } from './variant-choice';

const SEPARATOR = ' / ';

type Option = Pick<Choice, 'value' | 'soldOut'>;

export interface OptionRow<Of> {
  name: string;
  current: string;
  /** Each value, with the variant that pressing it leads to. */
  values: [label: string, leadsTo: Of][];
}

/**
 * One row for each option of "Colour / Size". Pressing a value keeps as many of the other rows'
 * as some variant allows. Values that do not divide as the name does stay in a single row.
 */
export function optionRows<Of extends Option>(
  optionName: string,
  choices: Of[],
  chosen: Of,
): OptionRow<Of>[] {
  const names = optionName.split(SEPARATOR);
  const partsOf = ({ value }: Of) => value.split(SEPARATOR);
  if (names.length < 2 || choices.some((choice) => partsOf(choice).length !== names.length)) {
    const values = choices.map((choice, place): [string, Of] => [
      choice.value || String(place + 1),
      choice,
    ]);
    return [{ name: optionName || t('Option'), current: chosen.value, values }];
  }

  const current = partsOf(chosen);
  // A match in an earlier row counts for more than all later rows, so choosing from the top down
  // can reach any variant.
  const likeness = (choice: Of) =>
    partsOf(choice).reduce((sum, part, row) => sum * 2 + Number(part === current[row]), 0);
  const closestFirst = [...choices].sort(
    (a, b) => likeness(b) - likeness(a) || +a.soldOut - +b.soldOut,
  );
  return names.map((name, row) => ({
    name,
    current: current[row] ?? '',
    values: [...new Set(choices.map((choice) => partsOf(choice)[row] ?? ''))].map((label) => [
      label,
      closestFirst.find((choice) => partsOf(choice)[row] === label) ?? chosen,
    ]),
  }));
}
