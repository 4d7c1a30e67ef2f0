import { ApiError, isRefusal } from '@afiya/platform';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStoredDraft } from '../../shared/forms/form-drafts';

export interface Edits<Saved> {
  readonly saved: Saved;
  readonly draft: Saved;
  readonly isDirty: boolean;
  /** Takes a function, since a picture can arrive after other changes. */
  change(more: (draft: Saved) => Partial<Saved>): void;
  save(send: (draft: Saved) => Promise<{ data: Saved }>): Promise<Saved>;
}

interface Source<Saved> {
  loaded: Saved;
  reload(): Promise<{ data: Saved }>;
  /** What the merchant calls a key, for when two people have changed it. */
  nameOf(key: string): string;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function conflictText(both: string[]): string {
  const opening =
    'Somebody else has saved this since you opened it, so nothing of yours is saved yet.';
  return both.length > 0
    ? `${opening} You both changed: ${[...new Set(both)].join(', ')}. Look at theirs in another tab, or save again to replace it with yours.`
    : `${opening} Their changes now stand beside yours. Check them, and save again.`;
}

/** Keeps changes apart from what they were made against, so that a colleague's save is reported and loses nothing. */
export function useEdits<Saved extends { version: number }>({
  loaded,
  reload,
  nameOf,
}: Source<Saved>): Edits<Saved> {
  const [work, setWork] = useState({ saved: loaded, changes: {} as Partial<Saved> });
  const latest = useRef(work);
  const update = (next: typeof work): void => setWork((latest.current = next));
  const keysOf = (changes: Partial<Saved>) => Object.keys(changes) as (keyof Saved & string)[];
  const isDirty = keysOf(work.changes).some((key) => !isSame(work.changes[key], work.saved[key]));
  useStoredDraft('content', () => (isDirty ? work : undefined), update);

  // Such as after a restore, which is made outside the form.
  const adopt = useEffectEvent((saved: Saved) => {
    if (Object.keys(latest.current.changes).length === 0 || (!isDirty && latest.current === work))
      update({ saved, changes: {} });
  });
  useEffect(() => adopt(loaded), [loaded]);

  return {
    saved: work.saved,
    draft: { ...work.saved, ...work.changes },
    isDirty,
    change(more) {
      const { saved, changes } = latest.current;
      update({ saved, changes: { ...changes, ...more({ ...saved, ...changes }) } });
    },
    async save(send) {
      const { saved, changes: sent } = latest.current;
      try {
        const { data } = await send({ ...saved, ...sent });
        // Whatever was typed during the save is still to be saved.
        const since = Object.entries(latest.current.changes).filter(
          ([key, value]) => value !== sent[key as keyof Saved],
        );
        update({ saved: data, changes: Object.fromEntries(since) as Partial<Saved> });
        return data;
      } catch (error) {
        if (!isRefusal(error, 'edited_meanwhile')) throw error;
        // A page that has been deleted meanwhile is saved as a new one.
        const theirs = await reload().then(
          ({ data }) => data,
          (failure: unknown) => {
            if (!isRefusal(failure, 'not_found')) throw failure;
            return { ...saved, version: 0 };
          },
        );
        // What was changed and changed back must not undo the colleague's work.
        const { changes: now } = latest.current;
        const mine = keysOf(now).filter((key) => !isSame(now[key], saved[key]));
        const both = mine.filter(
          (key) => !isSame(theirs[key], saved[key]) && !isSame(theirs[key], now[key]),
        );
        const changes = Object.fromEntries(mine.map((key) => [key, now[key]])) as Partial<Saved>;
        update({ saved: theirs, changes });
        throw new ApiError(409, {
          code: 'edited_meanwhile',
          message: conflictText(both.map(nameOf)),
        });
      }
    },
  };
}
