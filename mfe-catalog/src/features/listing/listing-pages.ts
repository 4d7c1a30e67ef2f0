import { addressOf, type Choices } from './read-choices';

export interface Paging {
  /** The first, the last, and those beside the current one. */
  numbers: { number: number; to: string; current: boolean }[];
  /** `alone` is the next page's own address; `appended` shows it under those already there. */
  next: { alone: string; appended: string } | null;
}

export function pagingFor(path: string, choices: Choices, lastPage: number): Paging {
  const { page } = choices;
  const alone = (number: number) => addressOf(path, { ...choices, page: number, from: number });
  const near = [1, page - 1, page, page + 1, lastPage].filter(
    (each) => each >= 1 && each <= lastPage,
  );
  return {
    numbers: [...new Set(near)].map((number) => ({
      number,
      to: alone(number),
      current: number === page,
    })),
    next:
      page < lastPage
        ? { alone: alone(page + 1), appended: addressOf(path, { ...choices, page: page + 1 }) }
        : null,
  };
}
