import { useEffect, useRef } from 'react';

/** When a change of `shown` takes the focused button away, the focus stays in the page's content. */
export function useRestoredFocus(shown: unknown): void {
  const before = useRef(shown);
  useEffect(() => {
    if (before.current === shown) return;
    before.current = shown;
    if (document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
  }, [shown]);
}
