let count = 0;

/** A remote that calls `fetch` itself passes the host by, and nobody knows how long the answer holds. */
export function countDirectFetches(): void {
  const { fetch } = globalThis;
  globalThis.fetch = (...args) => {
    count += 1;
    return fetch(...args);
  };
}

export const directFetches = (): number => count;
