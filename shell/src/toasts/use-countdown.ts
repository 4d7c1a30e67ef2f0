import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls `onEnd` once `running` has been true for that long in all. */
export function useCountdown(milliseconds: number, running: boolean, onEnd: () => void): void {
  const left = useRef(milliseconds);
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    if (!running) return;
    const started = Date.now();
    const timer = setTimeout(() => end(), left.current);
    return () => {
      clearTimeout(timer);
      left.current -= Date.now() - started;
    };
  }, [running]);
}
