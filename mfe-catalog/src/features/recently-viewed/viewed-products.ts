const KEY = 'afiya:viewed';
const KEPT = 8;

/** Puts the product first in this browser's history, and returns the others, latest first. */
export function recordViewed(productId: number): number[] {
  try {
    const stored = (localStorage.getItem(KEY) ?? '').split(',').map(Number);
    const others = stored.filter((id) => id > 0 && id !== productId).slice(0, KEPT);
    localStorage.setItem(KEY, [productId, ...others].join());
    return others;
  } catch {
    // The browser refuses storage.
    return [];
  }
}

export function clearViewed(): void {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Then nothing was stored.
  }
}
