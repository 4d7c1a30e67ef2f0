import { ApiError } from '@afiya/platform';
import { useEffect, useEffectEvent, useState } from 'react';
import { FAULT } from './forms/form-problem';

const PAUSE_MS = 250;

export interface Quoted<Answer> {
  /** The latest answer, which is for earlier terms while `isStale`. */
  answer?: Answer;
  refusal?: string;
  isStale: boolean;
}

/** Asks the API what some terms come to, once they have stopped changing. Null terms ask nothing. */
export function useQuote<Terms, Answer>(
  terms: Terms | null,
  ask: (terms: Terms, signal: AbortSignal) => Promise<Answer>,
  round = 0,
): Quoted<Answer> {
  const key = JSON.stringify([terms, round]);
  const [last, setLast] = useState<Omit<Quoted<Answer>, 'isStale'> & { key: string }>();
  const onAsk = useEffectEvent((signal: AbortSignal) =>
    terms === null ? undefined : ask(terms, signal),
  );

  useEffect(() => {
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const outcome = await onAsk(asking.signal)?.then(
        (answer) => ({ answer }),
        (error: unknown) => ({ refusal: error instanceof ApiError ? error.message : FAULT }),
      );
      if (!asking.signal.aborted) setLast({ ...outcome, key });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [key]);

  return terms === null ? { isStale: false } : { ...last, isStale: last?.key !== key };
}
