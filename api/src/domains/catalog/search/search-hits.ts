/** Documents that match part of a query, in no order. Each has a grade at the same index. */
export interface Hits {
  slots: number[];
  grades: number[];
}

// A grade packs a tier above a score, so that the lower of two grades is the better.
export const TIER = 2 ** 18;
const TOP_SCORE = TIER - 1;

export const gradeOf = (tier: number, score: number): number =>
  tier * TIER + TOP_SCORE - Math.min(TOP_SCORE, Math.round(score));

export const tierOf = (grade: number): number => grade >> 18;

const scoreOf = (grade: number): number => TOP_SCORE - (grade & TOP_SCORE);

export interface HitCombiner {
  /** Each document of any of them, at its best grade. */
  any(parts: Hits[]): Hits;
  /** The documents of all of them, in their worst tier and with their scores added up. */
  all(parts: Hits[]): Hits;
}

/** Combines in one pass with no hashing, through a table by slot that is left as it was found. */
export function createHitCombiner(slotCount: () => number): HitCombiner {
  let places = new Int32Array(0);

  function merging(parts: Hits[], merge: (a: Hits, b: Hits) => Hits): Hits {
    if (places.length < slotCount()) places = new Int32Array(slotCount() * 2).fill(-1);
    return parts.length > 0 ? parts.reduce(merge) : { slots: [], grades: [] };
  }

  const mark = ({ slots }: Hits): void => slots.forEach((slot, at) => (places[slot] = at));
  const unmark = ({ slots }: Hits): void => slots.forEach((slot) => (places[slot] = -1));

  function both(a: Hits, b: Hits): Hits {
    const kept: Hits = { slots: [], grades: [] };
    mark(a);
    b.slots.forEach((slot, at) => {
      const place = places[slot] ?? -1;
      if (place < 0) return;
      const first = a.grades[place] ?? 0;
      const second = b.grades[at] ?? 0;
      kept.slots.push(slot);
      kept.grades.push(gradeOf(tierOf(Math.max(first, second)), scoreOf(first) + scoreOf(second)));
    });
    unmark(a);
    return kept;
  }

  /** `a` stays marked, and grows. */
  function addTo(a: Hits, b: Hits): Hits {
    b.slots.forEach((slot, at) => {
      const place = places[slot] ?? -1;
      const grade = b.grades[at] ?? 0;
      if (place >= 0) a.grades[place] = Math.min(a.grades[place] ?? grade, grade);
      else {
        places[slot] = a.slots.push(slot) - 1;
        a.grades.push(grade);
      }
    });
    return a;
  }

  return {
    all: (parts) => merging(parts, both),
    any(parts) {
      const found = parts.filter(({ slots }) => slots.length > 0);
      if (found.length === 1) return found[0] as Hits;
      const joined = merging([{ slots: [], grades: [] }, ...found], addTo);
      unmark(joined);
      return joined;
    },
  };
}
