import { useEffect, useEffectEvent, useState } from 'react';

/** Polls for as long as `isBusy` is true. A request that fails is simply repeated. */
export function usePolled<Value>(
  first: Value,
  {
    ask,
    isBusy,
    everyMs,
  }: { ask(): Promise<Value>; isBusy(value: Value): boolean; everyMs: number },
): Value {
  const [latest, setLatest] = useState({ since: first, value: first });
  const value = latest.since === first ? latest.value : first;
  const next = useEffectEvent(() => (isBusy(value) ? ask().catch(() => value) : null));

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(
      () => next()?.then((answer) => isCurrent && setLatest({ since: first, value: answer })),
      everyMs,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [first, latest, everyMs]);

  return value;
}
