/** `1,234.50` */
export function formatFils(fils: number): string {
  return (fils / 100).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');
}

/** `AED 1,234.50` */
export function formatAed(fils: number): string {
  return `AED ${formatFils(fils)}`;
}
