import type { Transport } from '@afiya/platform/host';

type Answer = Awaited<ReturnType<Transport>>;

const MOST_KEPT = 200;

/**
 * The few answers that nearly every page needs, such as the settings and the menu, kept for as long
 * as the API's `s-maxage` allows. No price or stock is among them.
 */
export interface KeptAnswers {
  get(path: string): Answer | undefined;
  /** Call it before asking, and what it returns with the answer. */
  expect(path: string): (answer: Answer, cacheControl: unknown) => void;
  /** Also those that are on their way, which may have been read before the change. */
  forget(): void;
}

export function createKeptAnswers(now = (): number => performance.now()): KeptAnswers {
  let kept = new Map<string, { answer: Answer; until: number }>();
  return {
    get(path) {
      const found = kept.get(path);
      return found && now() < found.until ? found.answer : undefined;
    },
    expect(path) {
      const [into, asked] = [kept, now()];
      return (answer, cacheControl) => {
        const seconds = Number(/\bs-maxage=(\d+)/.exec(String(cacheControl))?.[1]);
        if (!seconds || answer.status !== 200) return;
        if (into.size >= MOST_KEPT) into.clear();
        into.set(path, { answer, until: asked + seconds * 1000 });
      };
    },
    forget: () => void (kept = new Map()),
  };
}
