import { useEffect, type RefObject } from 'react';

/** How far up the screen a toast or two reach. */
const TOAST_ROOM = 180;

/**
 * Keeps toasts above a bar whose height changes, and lets them drop back at the end of the page.
 */
export function useToastClearance(bar: RefObject<HTMLElement | null>, message?: string): void {
  useEffect(() => {
    const { style } = document.documentElement;
    function measure(): void {
      const { top = 0, bottom = 0 } = bar.current?.getBoundingClientRect() ?? {};
      const isInTheWay = top < innerHeight && bottom > innerHeight - TOAST_ROOM;
      style.setProperty('--toast-clearance', `${isInTheWay ? Math.round(innerHeight - top) : 0}px`);
    }
    measure();
    addEventListener('scroll', measure);
    addEventListener('resize', measure);
    return () => {
      removeEventListener('scroll', measure);
      removeEventListener('resize', measure);
      style.removeProperty('--toast-clearance');
    };
  }, [bar, message]);
}
