const KEY = 'wishlist';

/** Storage may be blocked, or hold anything. */
export function readGuestList(): number[] {
  try {
    const ids = (localStorage.getItem(KEY) ?? '').split(',').map(Number);
    return ids.filter((id) => id > 0 && id === (id | 0));
  } catch {
    return [];
  }
}

export function writeGuestList(ids: number[]): void {
  if (ids.length > 0) localStorage.setItem(KEY, ids.join());
  else localStorage.removeItem(KEY);
}
