/**
 * "AED 1,234.50". Made by hand, because Intl differs between a server's locale data and a
 * browser's, and any difference is a hydration error.
 */
export function formatAed(dirhams: number): string {
  const fils = Math.round(Math.abs(dirhams) * 100);
  const digits = (fils / 100).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');
  return `${dirhams < 0 && fils > 0 ? '−' : ''}AED ${digits}`;
}
